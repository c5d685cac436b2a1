import { basename, dirname } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushDescriptor, flushNow } from '@mirqat/server-runtime';

type Options = Parameters<NodeFS['init']>[1];

/** The parts of Emscripten's file system that PGlite's types leave out. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd: number; node: object }) => number };
  realPath: (node: object) => string;
  /** Turns Node's error into the number that PostgreSQL expects. */
  tryFSOperation: (operation: () => void) => void;
}

/** PGlite's folder, with the `fsync` that it lacks. It is there from the start, so that recovery flushes too. */
export class FlushingFolder extends NodeFS {
  override async init(database: PGlite, options: Options): Promise<{ emscriptenOpts: Options }> {
    const addFsync = (program: object): void => {
      const { NODEFS: files } = program as { NODEFS: HostFiles };
      files.stream_ops.fsync = ({ nfd, node }) => {
        files.tryFSOperation(() => {
          flushDescriptor(nfd);
          // PostgreSQL flushes the name of a new log itself, but trusts the file system with a new table's.
          const folder = dirname(files.realPath(node));
          if (basename(folder) !== 'pg_wal') flushNow(folder);
        });
        return 0;
      };
    };
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}
