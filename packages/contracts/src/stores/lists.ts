import type { Page, PageOptions, Scope } from "@portproof/core";
import type { Check, Rule, Shape } from "@portproof/kit";
import { expectInvalid, range, storeRule } from "@portproof/probes";
import { strictCase } from "./limits.js";
import { type Cases, SCOPE, type StoreShape } from "./shape.js";

export interface ListProbe<S extends Shape> {
  /** Adds one row, known by `id`. Give every row the same timestamp. */
  add(store: S["adapter"], scope: Scope, id: string): Promise<unknown>;
  /** One page, with each row as its id. See `idsOf`. */
  page(store: S["adapter"], scope: Scope, options?: PageOptions): Promise<Page<string>>;
}

export function idsOf<Row>(page: Page<Row>, idOf: (row: Row) => string): Page<string> {
  return { items: page.items.map(idOf), cursor: page.cursor };
}

// They decode as JSON, so in some store's format each may be a good one.
const FORGED_CURSORS = [
  [1, {}],
  [99, 1],
  [99, "row1"],
  [99, "2024-03-01T12:00:00.000Z", "row1"],
].map((parts) => Buffer.from(JSON.stringify(parts)).toString("base64url"));

function listCases<S extends StoreShape>(name: string, list: ListProbe<S>): Cases<S> {
  const filled = async (t: Check<S>, count: number): Promise<[S["adapter"], string[]]> => {
    const store = await t.create();
    // Of mixed case and length, where a locale's order and a binary one disagree.
    const ids = range(count).map((at) => `${["row", "Row", "row_"][at % 3]}${(at * 37) % 211}`);
    for (const id of ids) await list.add(store, SCOPE, id);
    return [store, ids.sort()];
  };
  const walk = async (t: Check<S>, store: S["adapter"], limit?: number): Promise<string[]> => {
    const seen: string[] = [];
    let cursor: string | undefined;
    do {
      const options = { ...(limit && { limit }), ...(cursor && { cursor }) };
      const page = await t.resolves(() => list.page(store, SCOPE, options), "A page can be read");
      t.ok(page.items.length <= (limit ?? 100), "A page holds no more than its limit", {
        expected: `at most ${limit ?? 100} rows`,
        actual: page.items.length,
      });
      const repeated = page.items.filter((id) => seen.includes(id));
      t.equal(repeated, [], "No row is on two pages");
      seen.push(...page.items);
      cursor = page.items.length > 0 ? page.cursor : undefined;
    } while (cursor);
    return seen;
  };
  return {
    [`${name}-paging`]: async (t) => {
      const [store, ids] = await filled(t, 12);
      const whole = await walk(t, store, 1000);
      t.equal(whole.toSorted(), ids, "A limit of 1,000 is served");
      for (const limit of [1, 5, 12]) {
        t.equal(await walk(t, store, limit), whole, `Pages of ${limit} visit every row, in order`);
      }
    },
    [`${name}-limits`]: {
      mistake: "`limit || 100` takes 0 for no limit, or a limit out of range is passed on.",
      async check(t) {
        const [store] = await filled(t, 2);
        const none = await t.resolves(() => list.page(store, SCOPE, { limit: 0 }), "0 is a limit");
        t.equal(none.items, [], "`limit: 0` returns nothing");
        for (const limit of [1001, -1, 1.5]) {
          await expectInvalid(t, "limit", () => list.page(store, SCOPE, { limit }));
        }
      },
    },
    [`${name}-bad-cursor`]: strictCase<S>({
      mistake: "A bad cursor starts the list again, or throws a parser's error.",
      async check(t) {
        const [store] = await filled(t, 2);
        const from = (cursor: string) => () => list.page(store, SCOPE, { cursor });
        await expectInvalid(t, "cursor", from(""));
        for (const cursor of ["junk", ...FORGED_CURSORS]) {
          if (!(await t.attempt(from(cursor))).ok) await expectInvalid(t, "cursor", from(cursor));
        }
        // Where any text is a place in the order, one of these lies behind a row.
        const restarts: boolean[] = [];
        for (const cursor of ["junk", "!", "~"]) {
          const answer = await t.attempt(from(cursor));
          restarts.push(answer.ok && answer.value.items.length === 2);
        }
        t.ok(
          restarts.includes(false),
          "A cursor that cannot be read does not start the list again",
        );
      },
    }),
    [`${name}-default-limit`]: {
      tags: ["large"],
      mistake: "Without a limit the list returns everything, or the backend's page size caps it.",
      async check(t) {
        const [store, ids] = await filled(t, 103);
        t.equal((await list.page(store, SCOPE)).items.length, 100, "The default limit is 100");
        t.equal((await walk(t, store)).sort(), ids, "The cursor leads to the rest");
        const { items } = await list.page(store, SCOPE, { limit: 102 });
        t.equal(items.length, 102, "A limit above 100 is served in full");
      },
    },
  };
}

/** STO-06, for each list by its name in kebab case. */
export function listRule<S extends StoreShape>(
  lists: Readonly<Record<string, ListProbe<S>>>,
  more: Cases<S> = {},
): Rule<S> {
  const cases = Object.entries(lists).map(([name, list]) => listCases(name, list));
  return storeRule<S>({
    id: "STO-06",
    title: "every list is bounded and totally ordered, and paging visits each row once",
    mistake: "The order or the cursor is a timestamp alone. Break ties with a unique column.",
    cases: Object.assign({}, ...cases, more),
  });
}
