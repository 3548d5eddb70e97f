import { type Check, firstDifference, type Need, type Shape } from "@portproof/kit";
import { mapValues, range } from "./collections.js";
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

/** So that an adapter that changes its argument cannot change what is expected of it. */
const copy = (row: AnyRow): AnyRow =>
  mapValues(row, (value) => (typeof value === "object" ? structuredClone(value) : value));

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
  #made = 0;
  #unsettled = false;

  static async open<S extends Shape>(t: Check<S>, table: Table<S>): Promise<Ledger<S>> {
    return new Ledger(t, table, await (table.open?.(t) ?? t.create()));
  }

  constructor(t: Check<S>, table: Table<S>, handle: S["adapter"]) {
    this.#t = t;
    this.#table = table;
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
    const row = mapValues(this.#table.slots, (slot, name) =>
      like && (shared.includes(name) || slot.kind === "given") ? like[name] : slot.sample(n, name),
    );
    if (about) this.#abouts.set(row, about);
    return Object.assign(row, fields);
  }

  /** A new row whose keys are those of `like`, but for this one. */
  apart(like: AnyRow, key: string | undefined): AnyRow {
    return this.row(
      like,
      keysOf(this.#table).filter((other) => other !== key),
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
    const offer = (): Promise<unknown> => this.offer(row, store);
    const answer = refusable
      ? await this.#t.attempt(offer)
      : { ok: true, value: await this.#t.resolves(offer, this.#says("A write succeeds", row)) };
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
    for (const name in slots) if (slots[name]?.kind === "given") row[name] = Object(answer)[name];
    let id: unknown = replay === "adds" ? Symbol() : row;
    if (rewrite !== "adds") id = this.#keyOf(row, keysOf(this.#table));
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
    const selects = this.#selector(change, asked);
    for (const [id, row] of this.#rows) {
      if (!selects(row)) continue;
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
        const ask = (): Promise<AnyRow[]> => this.ask(read, row);
        // A value that a write refused may be refused by a read too.
        const answer = this.#refused.has(row)
          ? await this.#t.attempt(ask)
          : { ok: true, value: await this.#t.resolves(ask, promise) };
        if (answer.ok) this.compare(read, answer.value, this.due(read, row), promise);
      });
    }
  }

  /** The rows that a read must give. */
  due(read: Read<S, AnyRow>, asked: AnyRow): AnyRow[] {
    // A look at every row, for each of a thousand, would take most of a case's time.
    const keys = keysOf(this.#table);
    const by = selectorsOf(this.#table, read);
    const whole = this.#table.rewrite !== "adds" && keys.every((key) => by.includes(key));
    const innermost = by.findLast((name) => !this.#table.slots[name]?.normalise) ?? "";
    const near = whole
      ? [this.#rows.get(this.#keyOf(asked, keys)) ?? []].flat()
      : [...this.#rows.values()].filter((row) => row[innermost] === asked[innermost]);
    const rows = this.shown(read, near.filter(this.#selector(read, [asked])));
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
    } else if (order === "written" || !firstDifference(actual, due)) {
      this.#t.equal(actual, due, promise);
    } else this.#t.equal(sorted(actual), sorted(due), promise);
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
    let next = 0;
    const inTurn = async (): Promise<void> => {
      while (next < rows.length) await call(rows[next++] as AnyRow);
    };
    if (this.overlap === 1) return inTurn();
    const lanes = range(this.overlap).map(inTurn);
    // None may still be running when the case goes on, or ends.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  #selector(
    route: Read<S, AnyRow> | Change<S, AnyRow>,
    asked: readonly AnyRow[],
  ): (row: AnyRow) => boolean {
    const by = selectorsOf(this.#table, route);
    const askedFor = new Map<string, AnyRow[]>();
    for (const one of asked) {
      const key = this.#keyOf(one, by);
      askedFor.set(key, [...(askedFor.get(key) ?? []), one]);
    }
    return (row) =>
      askedFor.get(this.#keyOf(row, by))?.some((one) => route.where?.(row, one) ?? true) ?? false;
  }

  /** Equal for rows that agree in these slots. */
  #keyOf(row: AnyRow, names: readonly string[]): string {
    return JSON.stringify(Object.values(this.#view(row, names)));
  }

  #view(row: AnyRow, names: readonly string[]): AnyRow {
    const view: AnyRow = {};
    for (const name of names) {
      const normalise = this.#table.slots[name]?.normalise;
      view[name] = normalise ? normalise(row?.[name]) : row?.[name];
    }
    return view;
  }

  #says(promise: string, row: AnyRow): string {
    return `${promise} (${this.#abouts.get(row) ?? this.about})`;
  }
}
