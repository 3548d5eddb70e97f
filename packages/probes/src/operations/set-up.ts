import { type Check, codeOf, type Namespace, type Shape, show, showError } from "@portproof/kit";
import type { Cases } from "../cases/case.js";
import { range } from "../collections.js";
import type { Table } from "../table.js";
import { type Opening, openWith, writeSome } from "./handles.js";

const AT_ONCE = 5;
// Postgres cuts a name at 63, and an adapter's suffixes bring that limit nearer.
const LONG_NAMES = [32, 48, 63, 100];
const BLAMES_A_NAME =
  /^(?=.*(name|identifier|schema|prefix|collection))(?=.*(invalid|too long|must|allowed|exceed))/is;

/** Waits for all of them, so that none is still at work during the clean-up. */
export async function setUpAtOnce<S extends Shape>(
  namespaces: readonly Namespace<S>[],
): Promise<void> {
  const calls = namespaces.map((namespace) => namespace.setUp());
  await Promise.allSettled(calls);
  await Promise.all(calls);
}

export const several = <T>(one: T): T[] => Array(AT_ONCE).fill(one);

async function stayApart<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  openings: [Opening<S>, Opening<S>],
): Promise<void> {
  const { ledger: one } = await openWith(t, table, openings[0]);
  const rows = await writeSome(one);
  const { ledger: other, namespace } = await openWith(t, table, openings[1]);
  one.about = other.about = `the second is ${show(namespace.name)}`;
  await other.verify(rows, "in a new namespace, beside one that holds rows");
  // A ledger's rows come in one order, so these have the keys of the first namespace's.
  const own = [...(await writeSome(other)), ...(await writeSome(other))];
  if (table.rewrite === "replaces") await other.write({ ...own[0] });
  await other.verify(own, "in the second of two namespaces");
  await one.verify(own, "in the first of two namespaces");
}

/** Two names of this form get data of their own. Unless it is `promised`, they may be refused. */
async function oddNames<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  renames: (unique: string) => [string, string],
  promised: boolean,
): Promise<void> {
  let [names, refusal] = [[] as string[], undefined as unknown];
  const opening = (at: number): Opening<S> => ({
    rename(unique) {
      if (at === 0) names = renames(unique);
      return names[at] as string;
    },
    async steps(namespace) {
      const open = (): Promise<S["adapter"]> =>
        namespace.setUp().then(() => namespace.open("create"));
      const named = `a namespace of ${namespace.name.length} characters, ${show(namespace.name)}`;
      if (promised) return t.resolves(open, `Set-up takes ${named}`);
      const answer = await t.attempt(open);
      if (answer.ok) return answer.value;
      const text = showError(answer.error);
      const clear = text.includes(namespace.name) || BLAMES_A_NAME.test(text);
      t.ok(clear || codeOf(answer.error) === "invalid_input", `Set-up takes or refuses ${named}`, {
        expected: "no error, or one that says what is wrong with the name",
        actual: text,
      });
      refusal = answer;
      throw refusal;
    },
  });
  await stayApart(t, table, [opening(0), opening(1)]).catch((error: unknown) => {
    if (refusal === undefined || error !== refusal) throw error;
  });
}

export function setUpCases<S extends Shape>(table: Table<S>): Cases<S> {
  return {
    again: {
      mistake: "Set-up drops what is there, or makes it without IF NOT EXISTS.",
      async check(t) {
        const { ledger, namespace } = await openWith(t, table);
        const rows = await writeSome(ledger);
        await t.resolves(() => namespace.setUp(), "Set-up can run again");
        await ledger.verify(rows, "after set-up has run again");
        if (t.fixture.reopen) await ledger.use(await namespace.open("reopen"));
        rows.push(...(await writeSome(ledger)));
        await ledger.verify(rows, "after a second set-up and more writes");
      },
    },
    "five-at-once": {
      tags: ["race"],
      mistake: "IF NOT EXISTS is not atomic. Take a lock in the backend, or accept the duplicate.",
      async check(t) {
        const steps = async (namespace: Namespace<S>): Promise<S["adapter"]> => {
          const promise = `${AT_ONCE} set-ups of one namespace at once all resolve`;
          await t.resolves(() => setUpAtOnce(several(namespace)), promise);
          return namespace.open("create");
        };
        for (const _ of range(4)) {
          const { ledger } = await openWith(t, table, { steps });
          await ledger.verify(await writeSome(ledger), "after set-ups that overlapped");
        }
      },
    },
    "two-namespaces": {
      mistake: "A table, an index or the check that it exists leaves out the schema or the prefix.",
      check: (t) => stayApart(t, table, [{}, {}]),
    },
    "long-namespace": {
      mistake: "The backend cuts long names. Refuse them, or state `namespaces.maxLength`.",
      async check(t) {
        const { maxLength } = t.fixture.namespaces ?? {};
        const lengths = new Set(LONG_NAMES.map((one) => Math.min(one, maxLength ?? one)));
        for (const length of lengths) {
          const ending = (unique: string, last: string): string =>
            unique.padEnd(length, "x").slice(0, length - 1) + last;
          const renames = (unique: string): [string, string] => [
            ending(unique, "a"),
            ending(unique, "b"),
          ];
          await oddNames(t, table, renames, maxLength !== undefined);
        }
      },
    },
    "dashed-namespace": {
      mistake: "The name goes into a statement unquoted, or its dash is dropped or replaced.",
      async check(t) {
        const { dash, underscore = true } = t.fixture.namespaces ?? {};
        if (dash === false) t.unsupported("namespaces with a dash");
        const renames = (unique: string): [string, string] => [
          `${unique.slice(0, -2)}-a`,
          `${unique.slice(0, -2)}${underscore ? "_" : ""}a`,
        ];
        await oddNames(t, table, renames, dash === true);
      },
    },
  };
}
