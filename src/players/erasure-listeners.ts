import { Injectable } from '@nestjs/common';

/** Texts that together point to an erased person, such as their name and the id of a game that they were in. */
export type Trace = readonly string[];

type Listener = (traces: readonly Trace[]) => Promise<void>;

/** Lets erasure reach what is kept outside the database. */
@Injectable()
export class ErasureListeners {
  private readonly listeners: Listener[] = [];

  add(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Call it once the database has forgotten the person, so that nothing is written of them afterwards. */
  async tell(traces: readonly Trace[]): Promise<void> {
    for (const listener of this.listeners) await listener(traces);
  }
}
