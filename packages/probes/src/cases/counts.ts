import type { CaseDefinition, Check, Shape } from "@portproof/kit";
import { range } from "../collections.js";
import { Ledger } from "../ledger.js";
import {
  type AnyRow,
  type Change,
  keysOf,
  outerKeysOf,
  picksOne,
  selectorsOf,
  type Table,
} from "../table.js";
import { MANY, textOfLength } from "../values.js";
import { type Cases, kebab, ledgerCase } from "./case.js";

/** Rows with no key in common meet in no list and no batch, so fewer will do. */
const STRANGERS = 257;

/** The oldest, the newest, and those beside the places where a backend might stop. */
export const spotChecks = (rows: AnyRow[]): AnyRow[] =>
  [0, -1, 1, 100, 256, 500, 999, 1000, -2].map((at) => rows.at(at) ?? (rows[0] as AnyRow));

const OVERLAP = 16;

/** Writes as many rows as a case may, alike in the slots `shared`. */
export async function fill<S extends Shape>(
  ledger: Ledger<S>,
  t: Check<S>,
  table: Table<S>,
  shared: readonly string[],
): Promise<AnyRow[]> {
  const outer = outerKeysOf(table);
  const like = ledger.row();
  const wanted = shared.length === 0 && outer[0] ? STRANGERS : MANY;
  const count = Math.min(wanted, table.maxRows?.(t.capabilities) ?? wanted);
  const rows = range(count).map(() => ledger.row(like, shared));
  ledger.about = `${count} rows${shared.length > 0 ? ` of one ${shared.join(", ")}` : ""}`;
  const inOrder = Object.values(table.reads).some(
    (read) =>
      read.order === "written" && selectorsOf(table, read).every((one) => shared.includes(one)),
  );
  if (inOrder) ledger.overlap = 1;
  await (outer.every((key) => shared.includes(key))
    ? ledger.writeAll(rows)
    : ledger.writeEach(rows));
  return rows;
}

/** A case whose calls overlap, for speed. A failure may be a race's, so it counts only if it recurs without. */
export function largeCase<S extends Shape>(
  table: Table<S>,
  check: (ledger: Ledger<S>, t: Check<S>) => Promise<void>,
  conditions: Omit<CaseDefinition<S>, "check"> = {},
): CaseDefinition<S> {
  const attempt = async (t: Check<S>, overlap: number): Promise<void> =>
    check(Object.assign(await Ledger.open(t, table), { overlap }), t);
  return {
    ...conditions,
    check: (t) =>
      t.fixture.skip?.race ? attempt(t, 1) : attempt(t, OVERLAP).catch(() => attempt(t, 1)),
  };
}

export function countCases<S extends Shape>(table: Table<S>): Cases<S> {
  const [keys, outer] = [keysOf(table), outerKeysOf(table)];
  const reads = Object.values(table.reads);
  const inOneBatch = (shared: readonly string[]): boolean => outer.every((k) => shared.includes(k));
  // Where no read lists them, only a read of each shows that a batch lost one.
  const toCheck = (rows: AnyRow[], shared: readonly string[]): AnyRow[] =>
    reads.some((read) => selectorsOf(table, read).every((name) => shared.includes(name)))
      ? spotChecks(rows)
      : rows;

  const changeMany = async (ledger: Ledger<S>, name: string, rows: AnyRow[]): Promise<void> => {
    const change = table.changes?.[name] as Change<S, AnyRow>;
    const other = ledger.row();
    await ledger.write(other);
    await ledger.change(name, ...rows.slice(0, change.batch?.most ?? 1));
    await ledger.verify([other, ...toCheck(rows, sharedBy(change))], `after ${name} of many rows`);
  };
  const sharedBy = (change: Change<S, AnyRow>): readonly string[] =>
    selectorsOf(table, change).slice(0, change.batch ? -1 : undefined);
  const changes = Object.entries(table.changes ?? {}).filter(
    ([, change]) => change.batch || !picksOne(table, change),
  );

  const cases: Cases<S> = {};
  const groups = new Map<string, readonly string[]>([["rows", outer]]);
  for (const read of reads) {
    const by = selectorsOf(table, read);
    if (!inOneBatch(by)) groups.set(kebab(keys.find((key) => !by.includes(key)) ?? ""), by);
  }
  if (outer[0]) groups.set(kebab(outer[0]), []);
  for (const [name, shared] of groups) {
    if (table.except?.[`many-${name}`] || table.except?.[`PRB-04/many-${name}`]) continue;
    // The fill is most of a case's calls, so a change that takes the same rows goes on with them.
    const at = changes.findIndex(([, change]) => `${sharedBy(change)}` === `${shared}`);
    const [then] = at < 0 ? [] : changes.splice(at, 1);
    cases[`many-${name}`] = largeCase(table, async (ledger, t) => {
      const rows = await fill(ledger, t, table, shared);
      const batched = table.batch && inOneBatch(shared);
      await ledger.verify(batched ? toCheck(rows, shared) : spotChecks(rows), "among many rows");
      if (table.replay === "ignored") {
        await ledger.write(rows[0] as AnyRow);
        await ledger.verify(rows.slice(0, 1), "after the oldest of many writes is repeated");
      }
      if (then && ledger.met(then[1].needs)) await changeMany(ledger, then[0], rows);
    });
  }

  for (const [name, change] of changes) {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> =>
      changeMany(ledger, name, await fill(ledger, t, table, sharedBy(change)));
    cases[`${kebab(name)}-many`] = largeCase(table, check, {
      needs: change.needs,
      mistake: "What to change is listed under a default limit, or only one chunk of ids is used.",
    });
  }

  const long = textOfLength(50_000);
  const roomy = Object.entries(table.slots).find(
    ([, { key, kind, refusable }]) =>
      !key && ["text", "json"].includes(kind) && !refusable?.(long, {}),
  );
  if (roomy) {
    const check = async (ledger: Ledger<S>): Promise<void> => {
      const like = ledger.row();
      const rows = range(24).map((n) => ledger.neighbour(like, { [roomy[0]]: `${n} ${long}` }));
      ledger.about = `24 rows with 50 kB in ${roomy[0]}`;
      await ledger.writeAll(rows);
      await ledger.verify(spotChecks(rows), "past 1 MB in all");
    };
    cases["large-total"] = ledgerCase(table, check, {
      needs: roomy[1].needs,
      mistake: "The backend ends a page or a request at 1 MB, and the rest is not asked for.",
    });
  }
  return cases;
}
