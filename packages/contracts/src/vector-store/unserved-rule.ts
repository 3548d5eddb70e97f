import { rule } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import {
  allMet,
  compare,
  comparisonsOf,
  KEYS,
  OPERATORS,
  RANGES,
  servedSplit,
  splitBy,
  splitFor,
  stores,
  typesFor,
  VALUE_TYPES,
} from "./filters.js";
import { type Lab, scenario } from "./lab.js";
import { ODD_KEYS, RESERVED_KEYS } from "./odd-values.js";
import type { Filter, ValueType, VectorCase, VectorNeed, VectorStoreShape } from "./shape.js";
import type { Subject } from "./subject.js";

/** Filters that a store may refuse, over the rows of a store that they would tell apart. */
interface Unserved {
  needs?: VectorNeed[];
  since?: number;
  mistake: string;
  trials(lab: Lab): Iterable<{ filter: Filter; rows: ReturnType<Lab["rows"]> }>;
}

const DATES = ["2029-12-31", "2030-01-15", "2030-02-01"];

const UNSERVED: Record<string, Unserved> = {
  "undeclared-operator": {
    needs: [
      {
        name: "an undeclared operator",
        met: ({ filters }) => OPERATORS.some((op) => !filters.includes(op)),
      },
    ],
    mistake: "The translation skips an operator that it does not know, or the filter is ignored.",
    *trials(lab) {
      for (const op of OPERATORS.filter((one) => !lab.capabilities.filters.includes(one))) {
        const { filter, inside, outside } = splitFor(op, lab.capabilities);
        yield { filter, rows: [...lab.rows(2, inside), ...lab.rows(2, outside)] };
      }
    },
  },
  "unknown-operator": {
    mistake: "A `switch` over the operators has no default, so the condition vanishes.",
    *trials(lab) {
      const [first, second] = [servedSplit(lab.capabilities, 0), servedSplit(lab.capabilities, 1)];
      const [key] = Object.keys(first.inside);
      const unknown = { op: "resembles", key, value: "zebra" } as unknown as Filter;
      for (const filter of [unknown, { op: "and" as const, filters: [second.filter, unknown] }]) {
        yield { filter, rows: lab.rows(3, second.inside) };
      }
    },
  },
  "unknown-key": {
    mistake: "A condition on a key that has no column or index is left out.",
    *trials(lab) {
      const type = lab.capabilities.valueTypes[0] as ValueType;
      yield { filter: splitBy("eq", type, "unheard").filter, rows: lab.rows(3) };
    },
  },
  "range-on-text": {
    needs: [stores("string")],
    mistake: "A range is built only for numbers, and for anything else the condition vanishes.",
    *trials(lab) {
      const key = KEYS.string[0];
      for (const op of RANGES) {
        const rows = DATES.flatMap((date) => lab.rows(1, { [key]: date }));
        yield { filter: compare(op, key, DATES[1] as string), rows };
      }
    },
  },
  "undeclared-type": {
    needs: [
      {
        name: "an undeclared type",
        met: ({ valueTypes }) => VALUE_TYPES.some((type) => !valueTypes.includes(type)),
      },
    ],
    mistake:
      "A condition is left out when its value has a type that the translation does not know.",
    *trials(lab) {
      const { valueTypes } = lab.capabilities;
      for (const type of VALUE_TYPES.filter((one) => !valueTypes.includes(one))) {
        yield { filter: splitBy("eq", type).filter, rows: lab.rows(3) };
      }
    },
  },
  "undeclared-not": {
    since: 2,
    needs: [{ name: "an undeclared `not`", met: ({ filters }) => !filters.includes("not") }],
    mistake: "An operator that the translation does not know is left out, or read as a key.",
    *trials(lab) {
      const { filter, rows } = lab.split(2, 2);
      yield { filter: { op: "not", filter }, rows };
    },
  },
};

/** A case for each kind. Queries and deletes are both tried with them. */
export function unservedCases(
  act: (subject: Subject, filter: Filter) => Promise<unknown>,
): Record<string, VectorCase> {
  return mapValues(UNSERVED, ({ trials, ...about }) => ({
    ...about,
    check: scenario(async (lab) => {
      const subject = await lab.open();
      for (const { filter, rows } of trials(lab)) {
        await subject.write(rows);
        await act(subject, filter);
      }
    }),
  }));
}

/** The trials of each kind that applies to this store. */
export function unservedTrials(lab: Lab): ReturnType<Unserved["trials"]>[] {
  return Object.values(UNSERVED)
    .filter(({ needs = [], since }) => !since && allMet(needs, lab.t.capabilities))
    .map(({ trials }) => trials(lab));
}

const NONE: Filter = { op: "and", filters: [] };

export const EMPTY_FILTERS: Filter[] = [
  NONE,
  { op: "or", filters: [] },
  { op: "and", filters: [NONE] },
];

const REFUSED_OR_RIGHT = "The filter is refused, or the hits are exactly the rows that match";

/** A store that holds rows on both sides of a filter on `key`, unless it refuses the key. */
async function withKey(lab: Lab, key: string): Promise<[Subject, Filter] | undefined> {
  const [op = "eq"] = comparisonsOf(lab.capabilities);
  const type = typesFor(op, lab.capabilities)[0] as ValueType;
  const { filter, inside, outside } = splitBy(op, type, key);
  // A store with fixed columns refuses a key when it is made.
  const subject = await lab.open([], [{ name: key, type }]).catch(() => undefined);
  const stored = await subject?.tryWrite([...lab.rows(2, inside), ...lab.rows(2, outside)]);
  return subject && stored ? [subject, filter] : undefined;
}

export const unservedFilters = rule<VectorStoreShape>({
  id: "VEC-07",
  title: "a filter or key that the store cannot serve is refused, never dropped or widened",
  mistake: "What the translation does not understand is left out. Throw instead.",
  cases: {
    ...unservedCases(async (subject, filter) => {
      await subject.expectContents("The rows are there");
      await subject.expectMatches(filter, REFUSED_OR_RIGHT, true);
    }),
    "empty-or": {
      mistake: "A group with no conditions becomes no condition.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(3));
        await subject.expectContents("The rows are there");
        await subject.expectMatches({ op: "or", filters: [] }, REFUSED_OR_RIGHT, true);
      }),
    },
    "odd-keys": {
      mistake: "A key that is no plain identifier is skipped, or rewritten on one side only.",
      check: scenario(async (lab) => {
        await (await lab.open(lab.rows(1))).expectContents("The store works with plain keys");
        for (const key of [...ODD_KEYS, "a.b", "$ref"]) {
          const [subject, filter] = (await withKey(lab, key)) ?? [];
          if (!subject || !filter) continue;
          if (!RESERVED_KEYS.includes(key))
            await subject.expectMatches(filter, REFUSED_OR_RIGHT, true);
          else {
            // A dialect may read this key as a path, which then matches nothing.
            const hits = await subject.tryAsk(subject.everything(filter));
            subject.expectNoStranger(hits ?? [], filter, "The filter is not widened");
          }
        }
      }),
    },
  },
});
