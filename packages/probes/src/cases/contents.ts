import type { Check, Shape } from "@portproof/kit";
import type { Ledger } from "../ledger.js";
import type { Slot } from "../slots.js";
import { type AnyRow, selects, shownBy, type Table } from "../table.js";
import { inOtherZones } from "../time.js";
import { allowed, brief, type Cases, kebab, ledgerCase, type NamedSlot, probesOf } from "./case.js";

const MISTAKES: Record<string, string> = {
  unstorable: "U+0000 ends the text, or UTF-8 turns a lone surrogate into U+FFFD. Refuse them.",
  lengths: "A column or an index has a size limit, and the text is cut or refused.",
  "wide-characters": "Characters are counted as bytes, or text is split within a character.",
  "falsy-json": "`||` or `if (value)` takes 0, false or null for a missing value.",
  "json-keys": "A copy assigns keys one by one, which loses `__proto__`, or keys are renamed.",
  "many-items": "A list is cut at a round number.",
  absent: "An absent field comes back as null, as an empty value, or as another row's.",
  "small-numbers": "`||` takes 0 for a missing value, or numbers are compared as text.",
  fractions: "The column is a float32 or a decimal, or the number is rounded to 15 digits.",
  "large-numbers": "The column is 32 bits wide, or the driver returns a bigint as text.",
  "process-zone": "A time is stored without a zone, and read back as local time.",
};

/** Writes each value in a row of its own, all of them neighbours. */
export async function writeValues<S extends Shape>(
  ledger: Ledger<S>,
  t: Check<S>,
  [name, slot]: NamedSlot,
  values: readonly unknown[],
): Promise<AnyRow[]> {
  const like = ledger.row();
  const rows: AnyRow[] = [];
  ledger.about = `odd values of ${name}`;
  for (const value of values) {
    const row = ledger.neighbour(like, { [name]: value }, `${name}: ${brief(value)}`);
    await ledger.write(row, value !== undefined && slot.refusable?.(value, t.capabilities));
    rows.push(row);
  }
  // So that there is something to compare where every value was refused.
  await ledger.write(like);
  return [...rows, like];
}

/** For every slot of these kinds that is not a key. */
export function contentCases<S extends Shape>(
  table: Table<S>,
  kinds: readonly Slot<unknown>["kind"][],
): Cases<S> {
  const cases: Cases<S> = {};
  for (const [name, slot] of Object.entries(table.slots)) {
    if (slot.key || !kinds.includes(slot.kind)) continue;
    const shown = Object.values(table.reads).some((read) => shownBy(table, read).includes(name));
    // Of a slot that only selects rows, the key probes see all that there is to see.
    if (!shown && selects(table, name)) continue;
    const { offsets } = slot.values;
    const groups = {
      ...slot.values,
      ...(offsets && { "process-zone": offsets }),
      ...(slot.optional && { absent: () => [slot.sample(5000, name), undefined] }),
    };
    for (const [probe, all] of probesOf<() => readonly unknown[]>(slot, groups)) {
      const values = (): unknown[] =>
        all().filter((one) => one === undefined || allowed(slot, one));
      if (slot.kind === "number" && values().length === 0) continue;
      const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
        // What was written in one zone is read in the next too.
        const rows: AnyRow[] = [];
        const comeBack = async (): Promise<void> => {
          rows.push(...(await writeValues(ledger, t, [name, slot], values())));
          await ledger.verify(rows, "as it was written");
        };
        await (probe === "process-zone" ? inOtherZones(t, comeBack) : comeBack());
      };
      cases[`${kebab(name)}-${probe}`] = ledgerCase(table, check, {
        needs: slot.needs,
        mistake: MISTAKES[probe],
        tags: probe === "lengths" ? ["large"] : [],
      });
    }
  }
  return cases;
}
