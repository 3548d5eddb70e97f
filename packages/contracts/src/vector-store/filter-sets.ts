// Filters, each with rows that it tells apart. Every call that takes a filter is tried with them.
import type { VectorRoute, VectorValue } from "@portproof/core";
import { show } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import {
  allMet,
  anyFilter,
  compare,
  comparisonsOf,
  isRange,
  KEYS,
  nests,
  offers,
  serves,
  splitFor,
  stores,
  typesFor,
  VALUES,
} from "./filters.js";
import { added, type Lab } from "./lab.js";
import type { Filter, Metadata, Row, ValueType, VectorCase, VectorNeed } from "./shape.js";
import type { Subject } from "./subject.js";

export interface FilterSet {
  needs: VectorNeed[];
  mistake?: string;
  /** A store may refuse a filter that is spelt in another way. */
  route?: VectorRoute;
  /** Each is laid over the usual metadata of a row, and `undefined` takes a key out. */
  rows?(lab: Lab): Partial<Metadata>[];
  filters(lab: Lab): Filter[];
}

const and = (...filters: Filter[]): Filter => ({ op: "and", filters });
const or = (...filters: Filter[]): Filter => ({ op: "or", filters });
const not = (filter: Filter): Filter => ({ op: "not", filter });

const mainType = ({ capabilities }: Lab): ValueType => typesFor("gt", capabilities)[0] as ValueType;
const levels = (lab: Lab): VectorValue[] => VALUES[mainType(lab)].slice(0, 4);

/** Every mix of four values under two keys. */
function grid(lab: Lab): Metadata[] {
  const [first, second] = KEYS[mainType(lab)];
  return levels(lab).flatMap((a) => levels(lab).map((b) => ({ [first]: a, [second]: b })));
}

/** Conditions on the grid: `a` and `b` on its two keys, `c` on the first again. */
function onGrid(
  make: (parts: { a: Filter; b: Filter; c: Filter; each: Filter[]; ranges: Filter[] }) => Filter[],
): FilterSet["filters"] {
  return (lab) => {
    const [[first, second], values] = [KEYS[mainType(lab)], levels(lab)];
    const [low, high] = [values[1], values.at(-2)] as [VectorValue, VectorValue];
    const operators = comparisonsOf(lab.capabilities);
    const [op = "eq"] = operators;
    const upper = operators.find((one) => one === "lte") ?? operators.at(-1) ?? op;
    return make({
      a: compare(op, first, low),
      b: compare(op, second, high),
      c: compare(op, first, values[0] as VectorValue),
      each: operators.map((one) => compare(one, first, low)),
      ranges: operators
        .filter((one) => one !== upper)
        .flatMap((one) => [[compare(one, first, low), compare(upper, first, high)]])
        .flatMap((pair) => [and(...pair), and(...pair.toReversed())]),
    });
  };
}

export const EACH_OPERATOR: FilterSet = {
  needs: [anyFilter],
  rows: ({ capabilities }) =>
    capabilities.filters.flatMap((op) => {
      const { inside, outside } = splitFor(op, capabilities);
      return [inside, outside];
    }),
  filters: ({ capabilities }) =>
    capabilities.filters.map((op) => splitFor(op, capabilities).filter),
};

const twoOperators: VectorNeed = {
  name: "two operators",
  met: (capabilities) => comparisonsOf(capabilities).length > 1,
};

const PRESENT: Record<ValueType, VectorValue[]> = {
  string: ["", "null"],
  number: [0, 1],
  boolean: [false, true],
};

/** For each type, rows with and without its first key. */
const presence = ({ capabilities }: Lab): Partial<Metadata>[] =>
  capabilities.valueTypes.flatMap((type) =>
    [...PRESENT[type], undefined].map((value) => ({ [KEYS[type][0]]: value })),
  );
const existing = ({ capabilities }: Lab): Filter[] =>
  capabilities.valueTypes.map((type) => ({ op: "exists", key: KEYS[type][0] }));

const NOT_EXISTS: FilterSet = {
  needs: [serves("not", "exists")],
  mistake: "Only the presence of the operator is looked at, and not whether it says true or false.",
  rows: presence,
  filters: (lab) => existing(lab).map(not),
};

const MERGED = "The conditions of one object must all hold. Only one is used, or OR joins them.";

/** `{ a: 1, b: 2 }` and `{ n: { $gte: 2, $lte: 8 } }`, where `$and` and `$eq` would also do. */
export const SHORT: Record<string, FilterSet> = mapValues<FilterSet, FilterSet>(
  {
    "short-equality": {
      needs: [serves("eq")],
      mistake: "A bare 0 or false is taken for no condition.",
      rows: presence,
      filters: ({ capabilities }) =>
        capabilities.valueTypes.flatMap((type) =>
          PRESENT[type].map((value) => compare("eq", KEYS[type][0], value)),
        ),
    },
    "short-two-keys": {
      needs: [serves("and")],
      filters: onGrid(({ a, b }) => [and(a, b), and(b, a)]),
    },
    "short-two-operators": {
      needs: [serves("and"), twoOperators],
      filters: onGrid(({ ranges }) => ranges),
    },
    "short-two-keys-in-or": {
      needs: [serves("and", "or"), nests],
      filters: onGrid(({ a, b, c }) => [or(and(a, b), c), or(c, and(b, a))]),
    },
    "short-two-operators-in-or": {
      needs: [serves("and", "or"), nests, twoOperators],
      filters: onGrid(({ b, ranges }) => ranges.slice(-6).map((range) => or(range, b))),
    },
    "short-or-beside-key": {
      needs: [serves("and", "or"), nests],
      filters: onGrid(({ a, b, c }) => [and(or(a, c), b), and(b, or(a, c))]),
    },
    "short-not": {
      needs: [serves("not", "and")],
      filters: onGrid(({ a, b, each }) => [...each.map(not), not(and(a, b))]),
    },
    "short-not-exists": NOT_EXISTS,
  },
  (set) => ({
    mistake: MERGED,
    ...set,
    route: "short-filters",
    needs: [offers("short-filters"), anyFilter, ...set.needs],
  }),
);

const TAGS = [
  ["acme"],
  ["acme", "birch"],
  ["cedar", "birch"],
  ["acme corp"],
  ["acme,birch"],
  ["a%"],
  [],
];
const PARTS = ["acme corp", "the acme", "ACME", "a%c", "a_c", "abc", "a.c", "a\\c", "birch"];

const listing = (op: "hasAny" | "hasAll"): FilterSet => ({
  needs: [serves(op), stores("array")],
  mistake: "An array is searched as its JSON text, or `any` and `all` are mixed up.",
  rows: () => TAGS.map((tags) => ({ tags })),
  filters: () =>
    [["acme"], ["birch", "acme"], ["cedar", "delta"], ["ac"], ["a%"]].map((values) => ({
      op,
      key: "tags",
      values,
    })),
});

export const WIDER: Record<string, FilterSet> = {
  not: { needs: [serves("not"), anyFilter], filters: onGrid(({ each }) => each.map(not)) },
  "not-over-groups": {
    needs: [serves("not", "and", "or"), nests, anyFilter],
    mistake: "Only a group's first part is negated, or each part is and the group's word stays.",
    filters: onGrid(({ a, b }) => [not(and(a, b)), not(or(a, b)), and(not(a), b), or(not(a), b)]),
  },
  "not-twice": { needs: [serves("not"), anyFilter], filters: onGrid(({ a }) => [not(not(a))]) },
  exists: {
    needs: [serves("exists")],
    mistake: "0, false or an empty text is taken for no value.",
    rows: presence,
    filters: existing,
  },
  "not-exists": NOT_EXISTS,
  "is-null": {
    needs: [serves("isNull"), stores("null")],
    mistake: "`= NULL` matches nothing, or 0, false or an empty text is taken for null.",
    rows: ({ capabilities }) =>
      [null, ...capabilities.valueTypes.map((type) => PRESENT[type][0])].map((note) => ({ note })),
    filters: () => [{ op: "isNull", key: "note" }],
  },
  "has-any": listing("hasAny"),
  "has-all": listing("hasAll"),
  contains: {
    needs: [serves("contains"), stores("string")],
    mistake:
      "The text goes unescaped into LIKE or a regular expression. Or declare `containsCase`.",
    rows: () => PARTS.map((tenant) => ({ tenant })),
    filters: () =>
      ["acme", "me co", "%", "a_c", "a.c", "\\"].map((value) => ({
        op: "contains",
        key: "tenant",
        value,
      })),
  },
};

const DATES = [
  "1999-12-31T23:59:59.999Z",
  "2030-01-15T09:00:00.000Z",
  "2030-01-15T09:00:00.001Z",
  "2030-11-01T00:00:00.000Z",
];

export const WIDER_TYPES: Record<string, FilterSet> = {
  paths: {
    needs: [stores("object"), anyFilter],
    mistake: "A path is read as one key, or only some operators follow it.",
    rows: (lab) =>
      levels(lab).map((from, at) => ({
        loc: { from: levels(lab).at(-at) ?? from, lines: { from } },
      })),
    filters: (lab) =>
      onGrid(({ each }) => each)(lab).map((filter) => {
        const { key: _, ...rest } = filter as Filter & { key: string };
        return { ...rest, path: ["loc", "lines", "from"] } as Filter;
      }),
  },
  dates: {
    needs: [stores("date"), stores("string"), anyFilter],
    mistake: "A range casts its bound to a number, or drops the time of day.",
    rows: () => DATES.map((tenant) => ({ tenant })),
    filters: ({ capabilities }) =>
      comparisonsOf(capabilities).flatMap((op) =>
        DATES.slice(1, isRange(op) ? 3 : 2).map((date) => compare(op, "tenant", date)),
      ),
  },
};

/** What a case does with one filter. False if the store refused it. */
export type Act = (
  subject: Subject,
  filter: Filter,
  mayRefuse: boolean,
  lab: Lab,
) => Promise<boolean>;

async function openWith(lab: Lab, { rows = grid, route }: FilterSet): Promise<Subject> {
  const subject = await lab.open();
  const made = rows(lab).map((own): Row => {
    const fields = Object.entries({ ...lab.metadata(), ...own });
    const metadata = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    return { ...lab.row(), metadata: metadata as Metadata };
  });
  // A store may refuse an empty text or a row that lacks a key, and the others still tell.
  if (!(await subject.tryWrite(made))) {
    const other = await lab.open();
    for (const row of made) await other.tryWrite([row]);
    if (other.rows.length < 2) await other.write(made.map((row) => ({ ...row, id: lab.id() })));
    return other.via(route);
  }
  return subject.via(route);
}

/** One case that tries each of the sets that the store declares. */
export function trying(sets: FilterSet[], act: Act, prepare?: (lab: Lab) => unknown): VectorCase {
  const [first, ...others] = sets as [FilterSet, ...FilterSet[]];
  const any: VectorNeed = {
    name: first.route ? `a bridge with the route ${first.route}` : "a wider operator or type",
    met: (capabilities) => sets.some(({ needs }) => allMet(needs, capabilities)),
  };
  const alone = others.length === 0;
  return {
    ...added(alone ? first.needs : [any], alone ? first.mistake : undefined, async (lab) => {
      prepare?.(lab);
      let served = false;
      for (const set of sets.filter(({ needs }) => allMet(needs, lab.t.capabilities))) {
        const subject = await openWith(lab, set);
        for (const filter of set.filters(lab)) {
          served = (await act(subject, filter, Boolean(set.route), lab)) || served;
        }
      }
      if (!served) lab.t.unsupported("a store that takes a filter in this spelling");
    }),
    tags: alone ? [] : ["large"],
  };
}

export const querying: Act = (subject, filter, mayRefuse) =>
  subject.expectMatches(filter, "The hits are exactly the rows that match", mayRefuse);

/** Copies of rows, under new ids and with new vectors. */
export const copiesOf = (lab: Lab, rows: Row[]): Row[] =>
  rows.map(({ metadata }) => ({ ...lab.row(), metadata }));

/** Puts back what it removed, for the next filter. */
export const deleting: Act = async (subject, filter, mayRefuse, lab) => {
  if (subject.rows.some((row) => subject.match(filter, row) === "free")) return true;
  const due = subject.matching(filter).length;
  const gone = await subject.remove(filter, mayRefuse);
  await subject.expectContents(
    `A delete by ${show(filter)} removes the rows that match, and no others`,
    gone,
  );
  if (gone.length > 0) await subject.write(copiesOf(lab, gone));
  return gone.length === due;
};
