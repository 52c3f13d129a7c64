import { PGlite, type postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { fstatSync, fsyncSync } from 'node:fs';
import { CAN_SYNC_FOLDERS } from './disk.js';

type PostgresMod = postgresMod.PostgresMod;

/** `-F` turns syncing off. PostgreSQL's default method, `fdatasync`, is a call that Emscripten answers without doing. */
export const SYNCING_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

/** The parts of Emscripten's file system for Node that are used here. PGlite's version is pinned. */
interface EmscriptenNodeFs {
  readonly stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns a failure into the `errno` that PostgreSQL sees. */
  tryFSOperation(operation: () => void): void;
}

/** PGlite's folder on the disk, with the `fsync` that it lacks. */
export class SyncedFiles extends NodeFS {
  /** @param onAbort is called when PostgreSQL panics, as it does when its log cannot be written. */
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override init(pglite: PGlite, options: Partial<PostgresMod>): ReturnType<NodeFS['init']> {
    const preRun = [...(options.preRun ?? []), addFsync];
    return super.init(pglite, { ...options, preRun, onAbort: this.onAbort });
  }
}

function addFsync({ NODEFS }: PostgresMod): void {
  const files = NODEFS as unknown as EmscriptenNodeFs;
  files.stream_ops.fsync = ({ nfd }) => {
    files.tryFSOperation(() => {
      if (CAN_SYNC_FOLDERS || !fstatSync(nfd).isDirectory()) fsyncSync(nfd);
    });
    return 0;
  };
}
