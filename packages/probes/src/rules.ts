import {
  type Contract,
  type Need,
  type Rule,
  type RuleDefinition,
  rule,
  type Shape,
} from "@portproof/kit";
import type { Cases } from "./cases/case.js";
import { raceCases } from "./cases/concurrency.js";
import { contentCases } from "./cases/contents.js";
import { countCases } from "./cases/counts.js";
import { historyCases } from "./cases/history.js";
import { keyCases } from "./cases/keys.js";
import { listCases } from "./cases/lists.js";
import { ownershipCases } from "./cases/ownership.js";
import { reopenCases } from "./cases/reopening.js";
import { OPERATIONS } from "./operations/index.js";
import { storeRule } from "./settling.js";
import type { Table } from "./table.js";

export interface Probe extends Omit<RuleDefinition<Shape>, "cases"> {
  /** It is about the adapter as a whole, which a contract's first table shows well enough. */
  mainTableOnly?: boolean;
  cases<S extends Shape>(table: Table<S>): Cases<S>;
}

const PROBES: readonly Probe[] = [
  {
    id: "PRB-01",
    title: "keys that look alike stay apart, in every key and every call",
    mistake: "A key is folded, cut short, or matched as a pattern or a prefix.",
    cases: keyCases,
  },
  {
    id: "PRB-02",
    title: "every text, list and JSON value comes back as it was written",
    mistake: "Content is trimmed, normalised, or parsed because it looks like JSON or a date.",
    cases: (table) => contentCases(table, ["text", "json", "list"]),
  },
  {
    id: "PRB-03",
    title: "every number comes back exactly, and every time as the same instant",
    mistake: "A time loses its offset or its milliseconds, or is compared as text.",
    cases: (table) => contentCases(table, ["number", "time"]),
  },
  {
    id: "PRB-04",
    title: "nothing stops at a round number of rows, ids or bytes",
    mistake: "A default limit, the backend's page size, or a memory of the last few items.",
    tags: ["large"],
    cases: countCases,
  },
  {
    id: "PRB-05",
    title: "paging gives each row once, across ties and whatever happens between two pages",
    mistake: "The order or the cursor is a time alone. Break ties with a unique column.",
    cases: listCases,
  },
  {
    id: "PRB-06",
    title: "every argument and every result is the caller's to change",
    mistake: "The caller's object is kept, or copied one level deep. Use structuredClone.",
    tags: ["aliasing"],
    cases: ownershipCases,
  },
  {
    id: "PRB-07",
    title: "writes that overlap are all kept, each under its own keys",
    mistake: "A write reads, waits and writes back, or calls share a variable.",
    tags: ["race"],
    cases: raceCases,
  },
  {
    id: "PRB-08",
    title: "every write and removal holds on another handle",
    mistake: "A handle keeps writes in a buffer, or answers from a cache of its own.",
    needs: ["reopen"],
    cases: reopenCases,
  },
  {
    id: "PRB-09",
    title: "a row stays right through rewrites, repeats, removal, refusals and time",
    mistake: "The store remembers something that it should not, or forgets what it should keep.",
    cases: historyCases,
  },
];

export interface ProbeOptions<S extends Shape> {
  /** Rule id → what its cases need besides. */
  needs?: Readonly<Record<string, readonly Need<S>[]>>;
  /** The rule set that added them, for a contract that was released without. */
  since?: number;
  /** Awaits the fixture's `settle` after every call, for a table whose `write` makes several. */
  settleEveryCall?: boolean;
}

/** Every probe that fits these tables, as the rules PRB-01 to PRB-09 and OPS-01 to OPS-04. */
export function probeRules<S extends Shape>(
  tables: readonly Table<S>[],
  { since, settleEveryCall, needs: byRule }: ProbeOptions<S> = {},
): Rule<S>[] {
  return [...PROBES, ...OPERATIONS].flatMap((probe) => {
    const cases: Cases<S> = {};
    for (const table of probe.mainTableOnly ? tables.slice(0, 1) : tables) {
      const { except = {}, only } = table;
      if (except[probe.id] || (only && !only.includes(probe.id))) continue;
      const needs = [...(byRule?.[probe.id] ?? []), ...(table.needs ?? [])];
      for (const [name, one] of Object.entries(probe.cases(table))) {
        const id = table.name ? `${table.name}-${name}` : name;
        if (cases[id]) throw new TypeError(`Two tables make ${probe.id}/${id}. Give each a name.`);
        if (except[name] || except[`${probe.id}/${name}`]) continue;
        cases[id] = { ...one, needs: [...needs, ...(one.needs ?? [])] };
      }
    }
    if (Object.keys(cases).length === 0) return [];
    const tags = [...(probe.tags ?? []), "probe"];
    const definition = { ...probe, tags, since, cases, proved: true } as RuleDefinition<S>;
    return [Object.assign((settleEveryCall ? storeRule : rule)(definition), { tables })];
  });
}

/** The tables that a contract's probes were made from. */
export function tablesOf<S extends Shape>({ rules }: Contract<S>): readonly Table<S>[] {
  return [...new Set(rules.flatMap((one): Table<S>[] => Reflect.get(one, "tables") ?? []))];
}
