import { Injectable } from '@nestjs/common';
import { simpleParser } from 'mailparser';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, Clock, Config, DAY, Housekeeping, Log } from '../../../platform/index.js';
import { ErasureListeners, type Trace } from '../../../players/index.js';

const KEPT_FOR = 7 * DAY;
const FILE_NAME = /^\d{8}T\d{9}Z-[0-9a-f]+\.(eml|part)$/;

/** Where mail goes when there is no SMTP server. Files are named by their time, so they sort in order. */
@Injectable()
export class MailFolder {
  private readonly path: string;

  constructor(
    config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    housekeeping: Housekeeping,
    erasures: ErasureListeners,
  ) {
    erasures.add((traces) => this.deleteHolding(traces));
    housekeeping.add((now) => this.deleteBefore(after(now, -KEPT_FOR)));
    this.path = join(config.dataDir, 'outbox');
  }

  /** The file appears whole, and only its owner can read it: its links play a seat. */
  async write(id: string, message: Buffer): Promise<void> {
    const stem = join(this.path, `${stamp(this.clock.now())}-${id.slice(0, 8)}`);
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    await writeFile(`${stem}.part`, message, { mode: 0o600 });
    await rename(`${stem}.part`, `${stem}.eml`);
    this.log.info('There is no SMTP_URL, so a mail was written to a file', { file: `${stem}.eml` });
  }

  private async deleteBefore(time: Date): Promise<void> {
    for (const name of await this.fileNames())
      if (name < stamp(time)) await rm(join(this.path, name), { force: true });
  }

  /** Deletes each mail that has all the texts of some trace, in its recipient, its subject or its body. */
  private async deleteHolding(traces: readonly Trace[]): Promise<void> {
    for (const name of traces.length > 0 ? await this.fileNames() : []) {
      const raw = await readFile(join(this.path, name)).catch(ifMissing(Buffer.alloc(0)));
      const { to, subject, text } = await simpleParser(raw, { skipTextToHtml: true, keepCidLinks: true });
      const words = tidied([[to].flat()[0]?.text, subject, text].join(' '));
      if (traces.some((trace) => trace.every((part) => hasWhole(words, part))))
        await rm(join(this.path, name), { force: true });
    }
  }

  private async fileNames(): Promise<string[]> {
    return (await readdir(this.path).catch(ifMissing([]))).filter((name) => FILE_NAME.test(name));
  }
}

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}

/** Leaves out the hair spaces that `unlinkable` puts into a name. */
function tidied(text: string): string {
  return text.replaceAll('\u200a', '').replace(/\s+/g, ' ');
}

/** "Al" is not in "Alma", nor ann@example.org in jo.ann@example.org. */
function hasWhole(words: string, part: string): boolean {
  const pieces = words.split(tidied(part));
  return pieces.some((after, n) => n > 0 && !/[\w.+-]/.test(pieces[n - 1].slice(-1)) && !/^\w/.test(after));
}

function stamp(time: Date): string {
  return time.toISOString().replace(/[-:.]/g, '');
}
