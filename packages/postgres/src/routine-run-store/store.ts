import {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  routineRunStoreMethods as methods,
  type Page,
  parseArguments,
  type RoutineRun,
  type RoutineRunClaim,
  type RoutineRunKey,
  type RoutineRunListOptions,
  type RoutineRunStart,
  type RoutineRunStore,
  type Scope,
  toPage,
} from "@portproof/core";
import { routineRunMoves as moves, routineRunPosition } from "@portproof/core/internal";
import { desc, eq, gte, type SQL } from "drizzle-orm";
import { inScope, listedBy, pastCursor } from "../stores/columns.js";
import {
  lockInScope,
  type PostgresStoreOptions,
  ScopedDatabase,
} from "../stores/scoped-database.js";
import { routineRunStoreMigrations, runs } from "./schema.js";

function byKey(scope: Scope, { routineId, runId }: RoutineRunKey): SQL | undefined {
  return inScope(runs, scope, eq(runs.routineId, routineId), eq(runs.runId, runId));
}

export class PostgresRoutineRunStore implements RoutineRunStore, CopySurface {
  readonly name = "routine-runs";
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [routineRunStoreMigrations]);
  }

  async claim(scope: Scope, start: RoutineRunStart): Promise<RoutineRunClaim> {
    [scope, start] = parseArguments(methods.claim, { scope, start });
    return this.#move(scope, start, (stored) => moves.claim(stored, start));
  }

  async claimCollection(scope: Scope, key: RoutineRunKey): Promise<RoutineRunClaim> {
    return this.#move(
      ...parseArguments(methods.claimCollection, { scope, key }),
      moves.claimCollection,
    );
  }

  async record(scope: Scope, run: RoutineRun): Promise<RoutineRun> {
    [scope, run] = parseArguments(methods.record, { scope, run });
    return (await this.#move(scope, run, (stored) => moves.record(stored, run))).run;
  }

  async get(scope: Scope, key: RoutineRunKey): Promise<RoutineRun | undefined> {
    [scope, key] = parseArguments(methods.get, { scope, key });
    const [row] = await this.#database.read(scope, (tx) =>
      tx.select({ run: runs.run }).from(runs).where(byKey(scope, key)),
    );
    return row?.run;
  }

  async list(
    scope: Scope,
    routineId: string,
    options?: RoutineRunListOptions,
  ): Promise<Page<RoutineRun>> {
    const [own, , { since, limit, cursor }] = parseArguments(methods.list, {
      scope,
      routineId,
      options,
    });
    const order = [runs.startedAt, runs.runId];
    const recent = since === undefined ? undefined : gte(runs.startedAt, since);
    const rows = await this.#database.read(own, (tx) =>
      tx
        .select({ run: runs.run })
        .from(runs)
        .where(
          inScope(
            runs,
            own,
            eq(runs.routineId, routineId),
            listedBy(runs.startedAt),
            recent,
            pastCursor(order, "descending", cursor),
          ),
        )
        .orderBy(...order.map((column) => desc(column)))
        .limit(limit + 1),
    );
    return toPage(
      rows.map(({ run }) => run),
      limit,
      routineRunPosition,
    );
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind !== "all") return 0;
    const { rowCount } = await this.#database.write(scope, (tx) =>
      tx.delete(runs).where(inScope(runs, scope)),
    );
    return rowCount ?? 0;
  }

  #move<Result extends { run?: RoutineRun }>(
    scope: Scope,
    key: RoutineRunKey,
    move: (stored: RoutineRun | undefined) => Result,
  ): Promise<Result> {
    const { routineId, runId } = key;
    return this.#database.write(scope, async (tx) => {
      await lockInScope(tx, scope, ["run", routineId, runId]);
      // The row lock keeps an erasure from coming between this read and the write.
      const [row] = await tx
        .select({ run: runs.run })
        .from(runs)
        .where(byKey(scope, key))
        .for("update");
      const result = move(row?.run);
      const { run } = result;
      if (run && run !== row?.run) {
        const set = { startedAt: run.startedAt, run };
        await tx
          .insert(runs)
          .values({ ...scope, routineId, runId, ...set })
          .onConflictDoUpdate({ target: [runs.org, runs.uid, runs.routineId, runs.runId], set });
      }
      return result;
    });
  }
}
