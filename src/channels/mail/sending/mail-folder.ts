import { Injectable } from '@nestjs/common';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, Clock, Config, DAY, Housekeeping, Log } from '../../../platform/index.js';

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
  ) {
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
    const names = await readdir(this.path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    });
    for (const name of names) {
      if (FILE_NAME.test(name) && name < stamp(time)) await rm(join(this.path, name), { force: true });
    }
  }
}

function stamp(time: Date): string {
  return time.toISOString().replace(/[-:.]/g, '');
}
