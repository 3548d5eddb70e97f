import { type Check, codeOf, type Namespace, type Shape, show, showError } from "@portproof/kit";
import type { Cases } from "../cases/case.js";
import { range } from "../collections.js";
import { keysOf, type Table } from "../table.js";
import { isAccident } from "./accidents.js";
import { type Opening, openWith, writeSome } from "./handles.js";

const AT_ONCE = 5;
// Postgres cuts a name at 63, and an adapter's suffixes bring that limit nearer.
const LONG_NAMES = [32, 48, 63, 100];

/** Waits for all of them, so that none is still at work during the clean-up. */
export async function atOnce(call: () => unknown): Promise<void> {
  const calls = range(AT_ONCE).map(async () => call());
  await Promise.allSettled(calls);
  await Promise.all(calls);
}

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
  // The first ledger makes them, since the second would repeat its values.
  const own = [...rows.map((row) => one.row(row, keysOf(table))), one.row()];
  await other.writeEach(own);
  await other.verify(own, "in the second of two namespaces");
  await one.verify([...rows, ...own], "in the first of two namespaces");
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
      const namesIt = text.includes(namespace.name) || codeOf(answer.error) === "invalid_input";
      // The first name was taken, and the second is no odder: they have met in the backend.
      const clear = !isAccident(answer.error) && (at === 0 || namesIt);
      t.ok(clear, `Set-up takes or refuses ${named}`, {
        expected: "no error, or a refusal of the name, and not a statement that failed on it",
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
          await t.resolves(() => atOnce(() => namespace.setUp()), promise);
          return namespace.open("create");
        };
        for (const _ of range(4)) {
          const { ledger } = await openWith(t, table, { steps });
          await ledger.verify(await writeSome(ledger), "after set-ups that overlapped");
        }
      },
    },
    "five-on-one-object": {
      tags: ["race"],
      mistake: "Set-up keeps its state in the object. Let a second call await the first's promise.",
      async check(t) {
        const steps = async (namespace: Namespace<S>): Promise<S["adapter"]> => {
          let overlapped = false;
          const run = (call: () => unknown): Promise<void> => {
            overlapped = true;
            return atOnce(call);
          };
          const promise = `${AT_ONCE} set-ups on one object at once all resolve`;
          await t.resolves(() => namespace.setUp(undefined, run), promise);
          if (!overlapped) t.unsupported("a setUp that makes its call through its second argument");
          return namespace.open("create");
        };
        const { ledger } = await openWith(t, table, { steps });
        await ledger.verify(await writeSome(ledger), "after set-ups that overlapped");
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
