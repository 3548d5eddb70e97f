import type { AnyShape, Check, Need, Shape } from "@portproof/kit";
import type { Slot } from "./slots.js";

export type AnyRow = Record<string, AnyShape>;
type Names<Row> = readonly Extract<keyof Row, string>[];
type Found<Row> = { readonly [Name in keyof Row]?: unknown };
type Call<S extends Shape, Argument, Answer = unknown> = (
  store: S["adapter"],
  argument: Argument,
  t: Check<S>,
) => Promise<Answer>;

interface Route<S extends Shape, Row> {
  /** The slots that select rows. Every key, by default. */
  by?: Names<Row>;
  /** A further condition on a stored row, such as a range. */
  where?(stored: Row, asked: Row): boolean;
  /** Where these are not met, the cases do without this route. */
  needs?: readonly Need<S>[];
}

/** One way to read rows back. Give it `call` or `page`. */
export interface Read<S extends Shape, Row> extends Route<S, Row> {
  call?: Call<S, Row, readonly Found<Row>[] | Found<Row> | null | undefined>;
  page?(
    store: S["adapter"],
    asked: Row,
    options: { limit: number; cursor?: string },
  ): Promise<{ items: readonly Found<Row>[]; cursor?: string | null | undefined }>;
  /** The slots that its answer holds. By default, all but the keys in `by`. */
  shows?: Names<Row>;
  /** Rows that show the same values are one in its answer. */
  distinct?: boolean;
  /** The most rows that `call` gives, or that a page may hold. */
  most?: number;
  /** Any order passes, by default. A comparison sees the slots in `shows`. */
  order?: "written" | ((a: Row, b: Row) => number);
}

/** A call that removes the rows that it selects or, with `leaves`, updates them. */
export interface Change<S extends Shape, Row> extends Route<S, Row> {
  call: Call<S, Row>;
  /** The same for up to `most` rows in one call. They differ in the innermost slot of `by`. */
  batch?: { most: number; call: Call<S, Row[]> };
  leaves?(stored: Row): Row;
  /** Writing a removed row again does not bring it back. */
  final?: boolean;
}

/** What a port stores, as flat rows, and the calls that write, read and remove them. */
export interface Table<S extends Shape, Row = AnyRow> {
  /** Starts the names of its cases, where a port has several tables. In kebab case. */
  name?: string;
  slots: { readonly [Name in keyof Row]: Slot<Row[Name]> };
  needs?: readonly Need<S>[];
  /** In place of `t.create()`. It returns a handle from `t.create`. */
  open?(t: Check<S>): Promise<S["adapter"]>;
  write: Call<S, Row>;
  /** Writes up to `most` rows that differ in the innermost key. `atomic`: all, or none. */
  batch?: { most: number; atomic?: boolean; call: Call<S, Row[]> };
  /** What a write does whose keys are taken. `ignored` may be a refusal. Not tried by default. */
  rewrite?: "replaces" | "ignored" | "refused" | "adds";
  /** What a write does that equals an earlier one. Not tried by default. */
  replay?: "ignored" | "adds";
  /** Reads from the answer to a write whether the store already had a row under those keys. */
  isRepeat?(answer: AnyShape): boolean;
  reads: Readonly<Record<string, Read<S, Row>>>;
  changes?: Readonly<Record<string, Change<S, Row>>>;
  /** The codes with which an `invalid` value is refused. Any, by default. */
  refusesWith?: readonly string[];
  /** The most rows that one case may write. */
  maxRows?(capabilities: S["capabilities"]): number | undefined;
  /** For a port with a clock: what lets a case move it, and how long a row lasts if not for good. */
  ageing?: { needs: readonly Need<S>[]; lastsMs?: number };
  /** The rules that it gets, for a table that adds a slot or a route to another. */
  only?: readonly string[];
  /** Rule id, case name or `rule/case` → why it does not fit this table. */
  except?: Readonly<Record<string, string>>;
}

/** `defineTable<MyShape>()({ slots, … })`. The second call infers the row's type from its slots. */
export function defineTable<S extends Shape>(): <Row>(table: Table<S, Row>) => Table<S> {
  return (table) => table as unknown as Table<S>;
}

export function keysOf<S extends Shape>({ slots }: Table<S>): string[] {
  return Object.keys(slots).filter((name) => slots[name]?.key);
}

export function selectorsOf<S extends Shape>(
  table: Table<S>,
  { by }: Route<S, AnyRow>,
): readonly string[] {
  return by ?? keysOf(table);
}

/** The keys that a row shares with its neighbours in a batch or a list. */
export function outerKeysOf<S extends Shape>(table: Table<S>): string[] {
  return table.rewrite === "adds" ? keysOf(table) : keysOf(table).slice(0, -1);
}

export function keepsFirst<S extends Shape>({ rewrite }: Table<S>): boolean {
  return rewrite === "ignored" || rewrite === "refused";
}

/** Whether a route selects one row, and none of its neighbours. */
export function picksOne<S extends Shape>(table: Table<S>, route: Route<S, AnyRow>): boolean {
  const by = selectorsOf(table, route);
  if (by.some((name) => table.slots[name]?.kind === "given")) return true;
  return table.rewrite !== "adds" && keysOf(table).every((key) => by.includes(key));
}

export function shownBy<S extends Shape>(
  table: Table<S>,
  read: Read<S, AnyRow>,
): readonly string[] {
  if (read.shows) return read.shows;
  const by = selectorsOf(table, read);
  return Object.keys(table.slots).filter((name) => !table.slots[name]?.key || !by.includes(name));
}

/** Whether the slot tells rows apart, or some call selects rows by it. */
export function selects<S extends Shape>(table: Table<S>, name: string): boolean {
  const routes = [...Object.values(table.reads), ...Object.values(table.changes ?? {})];
  return Boolean(table.slots[name]?.key) || routes.some(({ by }) => by?.includes(name));
}
