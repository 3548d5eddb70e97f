import { setImmediate, setTimeout } from "node:timers/promises";
import { PortError } from "@portproof/core";
import type { Database } from "better-sqlite3";
import { BUSY_TIMEOUT_MS } from "./open.js";

/** Runs `work` on an adapter's open file. It is called anew after each wait. */
export type WithDatabase = <T>(work: (db: Database) => T) => T;

/** How long one reader may hold the log back. */
const READER_WAIT_MS = 5_000;
/** SQLite waits by blocking the process, which may be the one that has to end the read. */
const BLOCKING_MS = 20;
const PAUSE_MS = 30;

interface Checkpoint {
  busy: number;
  /** Pages copied from the log so far, or -1 while another connection is copying. */
  checkpointed: number;
}

function checkpoint(db: Database): Checkpoint {
  db.pragma(`busy_timeout = ${BLOCKING_MS}`);
  try {
    return (db.pragma("wal_checkpoint(TRUNCATE)") as [Checkpoint])[0];
  } finally {
    db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}

/** The write-ahead log keeps earlier copies of changed pages, and so of deleted rows. */
export async function emptyLog(withDatabase: WithDatabase): Promise<void> {
  const started = performance.now();
  let progress = { checkpointed: -1, at: started };
  for (;;) {
    const { busy, checkpointed } = withDatabase(checkpoint);
    if (!busy) return;
    const now = performance.now();
    // Busy writers let the copying advance. A reader that stays open does not.
    if (checkpointed >= 0 && checkpointed !== progress.checkpointed) {
      progress = { checkpointed, at: now };
    }
    if (now - progress.at > READER_WAIT_MS || now - started > BUSY_TIMEOUT_MS) {
      throw new PortError(
        "conflict",
        `The rows are deleted, but their bytes are still in ${withDatabase((db) => db.name)} or its log, because another connection keeps a transaction open. End that transaction and call again.`,
      );
    }
    await setTimeout(PAUSE_MS);
  }
}

/** Rewrites that have not begun, by file. Each covers all that was deleted before it does. */
const planned = new Map<unknown, Promise<void>>();

/**
 * A delete overwrites its row, but when SQLite moved that row between pages it may have left a copy
 * in a page's unused space. Only a rewrite of the file reaches those.
 */
export async function purge(withDatabase: WithDatabase): Promise<void> {
  const file = withDatabase((db) => (db.memory ? db : db.name));
  async function rewrite(): Promise<void> {
    await setImmediate();
    planned.delete(file);
    withDatabase((db) => db.exec("VACUUM"));
    await emptyLog(withDatabase);
  }
  if (!planned.has(file)) planned.set(file, rewrite());
  await planned.get(file);
}
