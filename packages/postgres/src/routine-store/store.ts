import {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  routineStoreMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Routine,
  type RoutineDefinition,
  type RoutineStore,
  type Scope,
  toPage,
} from "@portproof/core";
import { routinePosition } from "@portproof/core/internal";
import { eq, getTableColumns } from "drizzle-orm";
import { inScope, isoText, pastCursor } from "../stores/columns.js";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { routineStoreMigrations, routines } from "./schema.js";

type Row = typeof routines.$inferSelect;

const COLUMNS = { ...getTableColumns(routines), registeredAt: isoText(routines.registeredAt) };
const KEY = [routines.org, routines.uid, routines.id];

function toRoutine({ org, uid, definition, registeredAt }: Row): Routine {
  return { ...definition, scope: { org, uid }, registeredAt };
}

export class PostgresRoutineStore implements RoutineStore, CopySurface {
  readonly name = "routines";
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [routineStoreMigrations]);
  }

  async register(scope: Scope, routine: RoutineDefinition): Promise<Routine> {
    const [own, definition] = parseArguments(methods.register, { scope, routine });
    const registeredAt = this.#database.clock.now().toISOString();
    const [row] = await this.#database.write(own, (tx) =>
      tx
        .insert(routines)
        .values({ ...own, id: definition.id, registeredAt, definition })
        .onConflictDoUpdate({ target: KEY, set: { definition } })
        .returning(COLUMNS),
    );
    return toRoutine(row as Row);
  }

  async get(scope: Scope, id: string): Promise<Routine | undefined> {
    [scope, id] = parseArguments(methods.get, { scope, id });
    const [row] = await this.#database.read(scope, (tx) =>
      tx
        .select(COLUMNS)
        .from(routines)
        .where(inScope(routines, scope, eq(routines.id, id))),
    );
    return row && toRoutine(row);
  }

  async cancel(scope: Scope, id: string): Promise<void> {
    [scope, id] = parseArguments(methods.cancel, { scope, id });
    await this.#database.write(scope, (tx) =>
      tx.delete(routines).where(inScope(routines, scope, eq(routines.id, id))),
    );
  }

  async list(options?: PageOptions): Promise<Page<Routine>> {
    const [{ limit, cursor }] = parseArguments(methods.list, { options });
    const rows = await this.#database.operate((tx) =>
      tx
        .select(COLUMNS)
        .from(routines)
        .where(pastCursor(KEY, "ascending", cursor))
        .orderBy(...KEY)
        .limit(limit + 1),
    );
    return toPage(rows.map(toRoutine), limit, routinePosition);
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    [scope, selector] = parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind !== "all") return 0;
    const { rowCount } = await this.#database.write(scope, (tx) =>
      tx.delete(routines).where(inScope(routines, scope)),
    );
    return rowCount ?? 0;
  }
}
