import { type Check, firstDifference, type Need, type Shape } from "@portproof/kit";
import { range } from "./collections.js";
import {
  type AnyRow,
  type Change,
  keepsFirst,
  keysOf,
  outerKeysOf,
  type Read,
  selectorsOf,
  shownBy,
  type Table,
} from "./table.js";

const PAGE = 100;

const inKeyOrder = (_: string, inner: unknown): unknown =>
  typeof inner === "object" && inner !== null && !Array.isArray(inner)
    ? Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))
    : inner;

/** Text that is equal for equal rows, whatever the order of the keys in their values. */
const canonical = (row: AnyRow): string =>
  JSON.stringify(
    Object.values(row).map((one) =>
      typeof one === "object" ? [JSON.stringify(one, inKeyOrder)] : one,
    ),
  );

const sorted = (rows: readonly AnyRow[]): AnyRow[] =>
  rows
    .map((row) => [canonical(row), row] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, row]) => row);

/** Sorting is slow, and most lists come oldest first or newest first. */
const sameAtAGlance = (actual: AnyRow[], due: AnyRow[]): boolean =>
  !firstDifference(actual, due) || !firstDifference(actual, due.toReversed());

/** So that an adapter that changes its argument cannot change what is expected of it. */
function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  // It would do for all, but is several times slower.
  if (Object.getPrototypeOf(value) !== Object.prototype) return structuredClone(value);
  const own: T = { ...value };
  for (const key of Object.keys(value) as (keyof T)[]) own[key] = copy(own[key]);
  return own;
}

/** Makes a table's calls on a store, keeps account of what it must hold, and compares the two. */
export class Ledger<S extends Shape> {
  /** What the calls go to: the handle, or a stand-in for it. */
  store: S["adapter"];
  handle: S["adapter"];
  /** What the case is trying, for its failures, where a row says nothing more exact. */
  about = "an ordinary row";
  /** How many writes of `writeEach`, or reads of `verify`, are made at once. */
  overlap = 1;
  readonly #abouts = new WeakMap<AnyRow, string>();
  readonly #rows = new Map<unknown, AnyRow>();
  readonly #refused = new WeakSet<AnyRow>();
  readonly #t: Check<S>;
  readonly #table: Table<S>;
  readonly #keys: readonly string[];
  #made = 0;
  #unsettled = false;

  static async open<S extends Shape>(t: Check<S>, table: Table<S>): Promise<Ledger<S>> {
    return new Ledger(t, table, await (table.open?.(t) ?? t.create()));
  }

  constructor(t: Check<S>, table: Table<S>, handle: S["adapter"]) {
    this.#t = t;
    this.#table = table;
    this.#keys = keysOf(table);
    this.store = this.handle = handle;
  }

  /** Goes on through another handle on the same data. */
  async use(handle: S["adapter"]): Promise<void> {
    await this.settle();
    this.store = this.handle = handle;
    this.#unsettled = true;
    await this.settle();
  }

  async settle(): Promise<void> {
    if (this.#unsettled) await this.#t.settle(this.handle);
    this.#unsettled = false;
  }

  /** A row of new ordinary values, but for the slots `shared` with `like`, and `fields`. */
  row(like?: AnyRow, shared: readonly string[] = [], fields: AnyRow = {}, about?: string): AnyRow {
    const n = this.#made++;
    const row: AnyRow = {};
    for (const [name, slot] of Object.entries(this.#table.slots)) {
      const isShared = like && (shared.includes(name) || slot.kind === "given");
      row[name] = isShared ? like[name] : slot.sample(n, name);
    }
    if (about) this.#abouts.set(row, about);
    return Object.assign(row, fields);
  }

  /** A new row whose keys are those of `like`, but for this one. */
  apart(like: AnyRow, key: string | undefined): AnyRow {
    return this.row(
      like,
      this.#keys.filter((other) => other !== key),
    );
  }

  /** A row to ask for, and not to write: `like`, but for `fields`. */
  stranger(like: AnyRow, fields: AnyRow, about: string, refusable = false): AnyRow {
    const row = this.row(like, Object.keys(like), fields, about);
    if (refusable) this.#refused.add(row);
    return row;
  }

  /** A new row that a batch or a list could hold beside this one. */
  neighbour(like: AnyRow, fields?: AnyRow, about?: string): AnyRow {
    return this.row(like, outerKeysOf(this.#table), fields, about);
  }

  met(needs: readonly Need<S>[] = []): boolean {
    return this.#t.has(...needs);
  }

  get reads(): [string, Read<S, AnyRow>][] {
    return Object.entries(this.#table.reads).filter(([, { needs }]) => this.met(needs));
  }

  get changes(): [string, Change<S, AnyRow>][] {
    return Object.entries(this.#table.changes ?? {}).filter(([, { needs }]) => this.met(needs));
  }

  /** Makes the write, and leaves the account as it is. */
  offer(row: AnyRow, store = this.store): Promise<unknown> {
    this.#unsettled = true;
    return this.#table.write(store, copy(row), this.#t);
  }

  /** Resolves to whether the row was accepted. Only a `refusable` one may not be. */
  async write(row: AnyRow, refusable = false, store = this.store): Promise<boolean> {
    const answer = refusable
      ? await this.#t.attempt(() => this.offer(row, store))
      : {
          ok: true,
          value: await this.#t.resolves(
            () => this.offer(row, store),
            this.#says("A write succeeds", row),
          ),
        };
    if (!answer.ok) {
      this.#refused.add(row);
      return false;
    }
    const held = this.#rows.size;
    this.enter(row, answer.value);
    const { isRepeat } = this.#table;
    const promise = this.#says("The answer to a write says whether it is a repeat", row);
    if (isRepeat) this.#t.equal(isRepeat(answer.value), this.#rows.size === held, promise);
    return true;
  }

  writeEach(rows: readonly AnyRow[]): Promise<void> {
    return this.#each(rows, (row) => this.write(row));
  }

  /** Neighbours go in batches, where the port has them. */
  async writeAll(rows: readonly AnyRow[]): Promise<void> {
    const { batch } = this.#table;
    if (!batch) return this.writeEach(rows);
    for (let from = 0; from < rows.length; from += batch.most) {
      const part = rows.slice(from, from + batch.most);
      this.#unsettled = true;
      const answers = await this.#t.resolves(
        () => batch.call(this.store, part.map(copy), this.#t),
        `A batch of ${part.length} is accepted (${this.about})`,
      );
      for (const [at, row] of part.entries()) this.enter(row, Object(answers)[at]);
    }
  }

  /** Enters a write that was acknowledged with this answer. */
  enter(row: AnyRow, answer?: unknown): void {
    const { slots, rewrite, replay } = this.#table;
    for (const [name, { kind }] of Object.entries(slots)) {
      if (kind === "given") row[name] = Object(answer)[name];
    }
    let id: unknown = replay === "adds" ? Symbol() : row;
    if (rewrite !== "adds") id = this.#keyOf(row, this.#keys);
    if (!keepsFirst(this.#table) || !this.#rows.has(id)) this.#rows.set(id, { ...row });
  }

  /** Several rows go in one call, which the change must have a `batch` for. */
  async change(name: string, ...asked: AnyRow[]): Promise<void> {
    const change = this.#table.changes?.[name] as Change<S, AnyRow>;
    const first = asked[0] as AnyRow;
    await this.settle();
    await this.#t.resolves(
      () =>
        change.batch && asked.length > 1
          ? change.batch.call(this.store, asked.map(copy), this.#t)
          : change.call(this.store, copy(first), this.#t),
      this.#says(`${name} succeeds`, first),
    );
    this.#unsettled = true;
    const by = selectorsOf(this.#table, change);
    const byKey = new Map(asked.map((one) => [this.#keyOf(one, by), one]));
    for (const [id, row] of this.#rows) {
      const one = asked.length > 1 ? byKey.get(this.#keyOf(row, by)) : first;
      if (!one || !this.#selects(change, by, row, one)) continue;
      if (change.leaves) this.#rows.set(id, change.leaves(row));
      else this.#rows.delete(id);
    }
  }

  /** Every read, or the first few, asked for each of these rows, gives what the account holds. */
  async verify(asked: readonly AnyRow[], when: string, reads = Infinity): Promise<void> {
    await this.settle();
    for (const [name, read] of this.reads.slice(0, reads)) {
      const by = selectorsOf(this.#table, read);
      const questions = new Map(asked.toReversed().map((row) => [this.#keyOf(row, by), row]));
      // Each question under a condition is another, and may be answered with every row.
      const rows = read.where
        ? [...new Set(asked)].slice(0, this.#rows.size > PAGE ? 2 : 8)
        : [...questions.values()].reverse();
      await this.#each(rows, async (row) => {
        const promise = this.#says(`${name} gives what is stored ${when}`, row);
        // A value that a write refused may be refused by a read too.
        const answer = this.#refused.has(row)
          ? await this.#t.attempt(() => this.ask(read, row))
          : { ok: true, value: await this.#t.resolves(() => this.ask(read, row), promise) };
        if (answer.ok) this.compare(read, answer.value, this.due(read, row), promise);
      });
    }
  }

  /** The rows that a read must give. */
  due(read: Read<S, AnyRow>, asked: AnyRow): AnyRow[] {
    const keys = this.#keys;
    const by = selectorsOf(this.#table, read);
    const whole = this.#table.rewrite !== "adds" && keys.every((key) => by.includes(key));
    // A look at every row, for each of a thousand, would take most of a case's time.
    const near = whole
      ? [this.#rows.get(this.#keyOf(asked, keys)) ?? []].flat()
      : [...this.#rows.values()];
    const rows = this.shown(
      read,
      near.filter((row) => this.#selects(read, by, row, asked)),
    );
    return read.distinct ? [...new Map(rows.map((row) => [canonical(row), row])).values()] : rows;
  }

  shown(read: Read<S, AnyRow>, rows: readonly AnyRow[]): AnyRow[] {
    const names = shownBy(this.#table, read);
    return rows.map((row) => this.#view(row, names));
  }

  compare(read: Read<S, AnyRow>, actual: AnyRow[], due: AnyRow[], promise: string): void {
    const { order, most = Infinity } = read;
    if (read.call && due.length > most) {
      const held = new Set(due.map(canonical));
      const found = actual.filter((row) => held.delete(canonical(row)));
      this.#t.equal([actual.length, found.length], [most, most], `${promise}, up to ${most} rows`);
      if (typeof order === "function") {
        const [last, bar] = [actual.at(-1) as AnyRow, due.toSorted(order)[most - 1] as AnyRow];
        this.#t.ok(order(last, bar) <= 0, `${promise}: the first ${most} in its order`);
      }
    } else if (order === "written") this.#t.equal(actual, due, promise);
    else if (sameAtAGlance(actual, due)) this.#t.ok(true, promise);
    else this.#t.equal(sorted(actual), sorted(due), promise);
    if (typeof order === "function") {
      this.#t.equal(actual, actual.toSorted(order), `${promise}, in order`);
    }
  }

  /** Every page of a list. `between` runs after each page that has a cursor. */
  async walk(
    read: Read<S, AnyRow>,
    asked: AnyRow,
    limit: number,
    between?: (seen: AnyRow[]) => Promise<void>,
  ): Promise<AnyRow[]> {
    const seen: AnyRow[] = [];
    let cursor: string | null | undefined;
    // The bound ends a list whose cursor never does.
    const bound = 2 * this.#rows.size + limit;
    do {
      const page = await read.page?.(this.store, copy(asked), { limit, ...(cursor && { cursor }) });
      const items = this.shown(read, page?.items ?? []);
      this.#t.ok(items.length <= limit, "A page holds no more than its limit", {
        expected: `at most ${limit} rows`,
        actual: items.length,
      });
      seen.push(...items);
      cursor = items.length > 0 ? page?.cursor : undefined;
      if (cursor) await between?.(seen);
    } while (cursor && seen.length <= bound);
    return seen;
  }

  async ask(read: Read<S, AnyRow>, asked: AnyRow): Promise<AnyRow[]> {
    if (!read.call) return this.walk(read, asked, read.most ?? PAGE);
    return this.shown(read, [(await read.call(this.store, copy(asked), this.#t)) ?? []].flat());
  }

  async #each(rows: readonly AnyRow[], call: (row: AnyRow) => Promise<unknown>): Promise<void> {
    if (this.overlap === 1) {
      for (const row of rows) await call(row);
      return;
    }
    let next = 0;
    const inTurn = async (): Promise<void> => {
      while (next < rows.length) await call(rows[next++] as AnyRow);
    };
    const lanes = range(this.overlap).map(inTurn);
    // None may still be running when the case goes on, or ends.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  #selects(
    { where }: Read<S, AnyRow> | Change<S, AnyRow>,
    by: readonly string[],
    row: AnyRow,
    asked: AnyRow,
  ): boolean {
    // From the innermost, in which most rows differ.
    for (let at = by.length - 1; at >= 0; at--) {
      const name = by[at] as string;
      if (row[name] === asked[name]) continue;
      const [held, wanted] = [this.#valueOf(row, name), this.#valueOf(asked, name)];
      if (typeof held === "object" ? firstDifference(held, wanted) : held !== wanted) return false;
    }
    return where?.(row, asked) ?? true;
  }

  /** Equal for rows that agree in these slots. */
  #keyOf(row: AnyRow, names: readonly string[]): string {
    return JSON.stringify(names.map((name) => this.#valueOf(row, name)));
  }

  #view(row: AnyRow, names: readonly string[]): AnyRow {
    const view: AnyRow = {};
    for (const name of names) view[name] = this.#valueOf(row, name);
    return view;
  }

  #valueOf(row: AnyRow, name: string): unknown {
    const normalise = this.#table.slots[name]?.normalise;
    return normalise ? normalise(row?.[name]) : row?.[name];
  }

  #says(promise: string, row: AnyRow): string {
    return `${promise} (${this.#abouts.get(row) ?? this.about})`;
  }
}
