import type { Check, Shape } from "@portproof/kit";
import { Ledger } from "../ledger.js";
import { type AnyRow, keysOf, outerKeysOf, selectorsOf, selects, type Table } from "../table.js";
import { type Pair, SEPARATORS } from "../values.js";
import { allowed, brief, type Cases, kebab, probesOf } from "./case.js";

const MISTAKES: Record<string, string> = {
  "letter-case": "The key is lower-cased, or compared under a collation that is blind to case.",
  accents: "The key is normalised, stripped to ASCII, or compared under a loose collation.",
  padding: "The key is trimmed, or compared under a collation that pads with spaces.",
  wildcards: "The key goes unescaped into LIKE, a glob or a regular expression.",
  punctuation: "The key is sanitised with loss, or goes unescaped into a path, a URL or a list.",
  prefixes: "The key is matched as a prefix or a substring.",
  lookalikes: "The key is read as a number, taken for none, or used on a plain object.",
  unstorable: "U+0000 or a lone surrogate is dropped or replaced. Keep it, or refuse it.",
  lengths: "A long key is cut. Keep it whole, or refuse it.",
};

const describe = (fields: AnyRow): string =>
  Object.entries(fields)
    .map(([name, value]) => `${name} ${brief(value)}`)
    .join(" with ");

/** Writes two rows for each pair, alike but for these fields, and then changes the second. */
async function stayApart<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  pairs: readonly Pair<AnyRow>[],
): Promise<void> {
  const names = Object.keys(pairs[0]?.[0] ?? {});
  const keys = keysOf(table);
  const shared = names.some((name) => keys.includes(name)) ? keys : outerKeysOf(table);
  const refusable = (row: AnyRow): boolean =>
    names.some((name) => table.slots[name]?.refusable?.(row[name], t.capabilities));
  const abouts = pairs.map(([one, other]) => `${describe(one)} beside ${describe(other)}`);
  let ledger = await Ledger.open(t, table);
  const changes = ledger.changes
    .filter(([, change]) => names.some((name) => selectorsOf(table, change).includes(name)))
    .map(([name]) => name);
  for (const [round, change] of (changes.length > 0 ? changes : [undefined]).entries()) {
    // With no other key to tell them by, this round's rows would be the last round's.
    if (round > 0 && keys.every((key) => names.includes(key))) ledger = await Ledger.open(t, table);
    const [firsts, seconds]: [AnyRow[], AnyRow[]] = [[], []];
    for (const [at, [one, other]] of pairs.entries()) {
      const about = abouts[at];
      const first = ledger.row(undefined, [], one, about);
      await ledger.write(first, refusable(first));
      firsts.push(first);
      seconds.push(ledger.row(first, shared, other, about));
    }
    const strangers = pairs.map(([, other], at) =>
      ledger.stranger(firsts[at] as AnyRow, other, abouts[at] as string, refusable(other)),
    );
    if (round === 0) await ledger.verify(strangers, "before the second of two keys is written", 1);
    const kept: AnyRow[] = [];
    for (const row of seconds) if (await ledger.write(row, refusable(row))) kept.push(row);
    const all = [...firsts, ...seconds];
    if (round === 0) await ledger.verify(all, "under two keys that look alike");
    if (!change) continue;
    for (const row of kept) await ledger.change(change, row);
    await ledger.verify(all, `after ${change} under the second of two keys`, 1);
  }
  // A store may have refused every one of them, and must still work.
  await ledger.write(ledger.row());
}

/** For every slot that tells rows apart or selects them. */
export function keyCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  for (const [name, slot] of Object.entries(table.slots)) {
    if (!selects(table, name)) continue;
    for (const [probe, all] of probesOf(slot, slot.pairs)) {
      const pairs = all()
        .filter((pair) => pair.every((value) => allowed(slot, value)))
        .map(([one, other]): Pair<AnyRow> => [{ [name]: one }, { [name]: other }]);
      if (pairs.length === 0) continue;
      cases[`${kebab(name)}-${probe}`] = {
        needs: slot.needs,
        mistake: MISTAKES[probe],
        check: (t) => stayApart(t, table, pairs),
      };
    }
  }
  const texts = Object.entries(table.slots).filter(([, { key, kind }]) => key && kind === "text");
  for (const [at, [right, rightSlot]] of texts.slice(1).entries()) {
    const [left, leftSlot] = texts[at] as (typeof texts)[number];
    const pairs = SEPARATORS.map(
      (glue, n): Pair<AnyRow> => [
        { [left]: `a${n}${glue}b`, [right]: "c" },
        { [left]: `a${n}`, [right]: `b${glue}c` },
      ],
    ).filter(([one, other]) => allowed(leftSlot, one[left]) && allowed(rightSlot, other[right]));
    if (pairs.length === 0) continue;
    cases[`${kebab(left)}-joined-to-${kebab(right)}`] = {
      needs: [...(leftSlot.needs ?? []), ...(rightSlot.needs ?? [])],
      mistake: "Two keys are joined into one text. Keep them apart, or JSON-encode the pair.",
      check: (t) => stayApart(t, table, pairs),
    };
  }
  return cases;
}
