import { type Clock, systemClock } from "@portproof/core";
import { parseOptions } from "@portproof/core/internal";
import { z } from "zod";
import { Connection } from "../database/connection.js";
import type { MigrationSet } from "../database/migration-set.js";
import { pathSchema } from "../database/open.js";

export interface SqliteStoreOptions {
  /** The database file, which is created and migrated if need be. Stores and processes may share it. */
  path: string;
  /** For the times that a store sets itself. The system's by default. */
  clock?: Clock | undefined;
}

const optionsSchema = z.strictObject({
  path: pathSchema,
  clock: z
    .custom<Clock>((clock) => typeof Object(clock).now === "function", "must have the method now")
    .optional(),
});

/** The rows of the scope whose `org` and `uid` are among a statement's values. */
export const IN_SCOPE = "org = @org AND uid = @uid";

/** The members of the list `@ids`, which is given as JSON. */
export const LISTED_IDS = "(SELECT value FROM json_each(@ids))";

/** What the agent stores share: a handle of their own on a file. */
export abstract class SqliteStore {
  protected readonly db: Connection;
  protected readonly clock: Clock;

  protected constructor(options: SqliteStoreOptions, sets: readonly MigrationSet[]) {
    const { path, clock = systemClock } = parseOptions(optionsSchema, options);
    this.db = new Connection(path, sets);
    this.clock = clock;
  }

  /** Rewrites the file, so that no byte is left of anything that was deleted. */
  purge(): Promise<void> {
    return this.db.purge();
  }

  /** Later calls reject with `closed`. */
  async close(): Promise<void> {
    this.db.close();
  }
}
