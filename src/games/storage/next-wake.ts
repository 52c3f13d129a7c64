import { Injectable } from '@nestjs/common';

/** When this instance is next to ask the database for games that are due. Its own writes bring that forward. */
@Injectable()
export class NextWake {
  at = new Date(0);

  noLaterThan(time: Date | null): void {
    if (time && time < this.at) this.at = time;
  }
}
