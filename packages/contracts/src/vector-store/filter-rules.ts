import type { VectorValue } from "@portproof/core";
import { rule } from "@portproof/kit";
import { mapValues, range } from "@portproof/probes";
import {
  type Act,
  deleting,
  type FilterSet,
  querying,
  SHORT,
  trying,
  WIDER,
  WIDER_TYPES,
} from "./filter-sets.js";
import {
  anyFilter,
  COMPARISONS,
  type Comparison,
  compare,
  comparisonsOf,
  isRange,
  KEYS,
  nests,
  offers,
  servedSplit,
  serves,
  splitFor,
  stores,
  typesFor,
  VALUES,
} from "./filters.js";
import { added, generated, type Lab, needing, type Scenario, scenario } from "./lab.js";
import { numbersBesideText } from "./mixed-types.js";
import { ODD_NUMBERS, ODD_TEXTS } from "./odd-values.js";
import type {
  Filter,
  Metadata,
  Row,
  ValueType,
  VectorCase,
  VectorStoreCapabilities,
  VectorStoreShape,
} from "./shape.js";

const MATCHES = "The hits are exactly the rows that match";

/** Each of a type's values twice, under its first key. */
function rowsOfEachValue(lab: Lab, type: ValueType): Row[] {
  return VALUES[type].flatMap((value) => lab.rows(2, { [KEYS[type][0]]: value }));
}

function oneOperator(op: Comparison): VectorCase {
  return {
    needs: [serves(op)],
    check: scenario(async (lab) => {
      const types = typesFor(op, lab.capabilities);
      const subject = await lab.open(types.flatMap((type) => rowsOfEachValue(lab, type)));
      for (const type of types) {
        const lists = VALUES[type].map((value) => [value]);
        if (op === "in" || op === "nin") lists.push(VALUES[type].slice(0, 3));
        for (const values of lists) {
          await subject.expectMatches(compare(op, KEYS[type][0], ...values), MATCHES);
        }
      }
    }),
  };
}

/** Stores what the store will take of the values, then filters on each of those. */
function valuesAreData(
  type: ValueType,
  values: readonly VectorValue[],
  mistake: string,
): VectorCase {
  return {
    needs: [stores(type)],
    mistake,
    check: scenario(async (lab) => {
      const key = KEYS[type][0];
      const operators = comparisonsOf(lab.capabilities).filter(
        (op) => type === "number" || !isRange(op),
      );
      if (operators.length === 0) lab.t.unsupported("filters: eq, ne, in or nin");
      const subject = await lab.open(lab.rows(1));
      const rows = values.flatMap((value) => lab.rows(1, { [key]: value }));
      if (lab.capabilities.strict) await subject.write(rows);
      else for (const row of rows) await subject.tryWrite([row]);
      for (const value of new Set(
        subject.rows.map(({ metadata }) => metadata[key] as VectorValue),
      )) {
        for (const op of operators) await subject.expectMatches(compare(op, key, value), MATCHES);
      }
    }),
  };
}

/** Over rows with every mix of matching and not matching two keys. */
function joined(filtersOf: (first: Filter, second: Filter) => Filter[]): Scenario {
  return scenario(async (lab) => {
    const [first, second] = [servedSplit(lab.capabilities, 0), servedSplit(lab.capabilities, 1)];
    const rows = [first.inside, first.outside].flatMap((one) =>
      [second.inside, second.outside].flatMap((other) => lab.rows(2, { ...one, ...other })),
    );
    const subject = await lab.open(rows);
    for (const filter of filtersOf(first.filter, second.filter)) {
      await subject.expectMatches(filter, MATCHES);
    }
  });
}

function joining(op: "and" | "or"): VectorCase {
  return {
    needs: [serves(op)],
    mistake: "Only one of the conditions is used, or they are joined by the other word.",
    check: joined((a, b) => [[a, b], [b, a], [a]].map((filters) => ({ op, filters }))),
  };
}

const eachQueried = (sets: Record<string, FilterSet>): Record<string, VectorCase> =>
  mapValues(sets, (set) => trying([set], querying));

function emptyList(op: "in" | "nin"): VectorCase {
  return {
    needs: [serves(op)],
    mistake: "An empty list becomes `IN ()`, which is a syntax error, or no condition at all.",
    check: scenario(async (lab) => {
      const subject = await lab.open(lab.rows(4));
      await subject.expectMatches(compare(op, subject.fields[0]?.name as string), MATCHES);
    }),
  };
}

export const exactMatches = rule<VectorStoreShape>({
  id: "VEC-05",
  title: "for each declared operator and type, the hits are exactly the rows that match",
  mistake: "An operator is mapped to its neighbour, numbers are compared as text, or 0 is skipped.",
  needs: [anyFilter],
  cases: {
    ...Object.fromEntries(COMPARISONS.map((op) => [op, oneOperator(op)])),
    "empty-in": emptyList("in"),
    "empty-nin": emptyList("nin"),
    and: joining("and"),
    or: joining("or"),
    "and-same-key": {
      needs: [serves("and")],
      mistake: "Conditions are merged into one object, where the last on a key replaces the rest.",
      check: scenario(async (lab) => {
        const operators = comparisonsOf(lab.capabilities);
        const type = typesFor(operators.at(-1) as Comparison, lab.capabilities)[0] as ValueType;
        const subject = await lab.open(rowsOfEachValue(lab, type));
        const [key, values] = [KEYS[type][0], VALUES[type]];
        const [low, high] = [values[values.length > 2 ? 1 : 0], values.at(-1)] as [
          VectorValue,
          VectorValue,
        ];
        for (const first of operators) {
          for (const second of operators) {
            const filters = [compare(first, key, low), compare(second, key, high)];
            await subject.expectMatches({ op: "and", filters }, MATCHES);
          }
        }
      }),
    },
    nested: {
      needs: [serves("and", "or"), nests],
      mistake: "A group loses its parentheses, or the tree is flattened.",
      check: joined((a, b) => [
        { op: "and", filters: [{ op: "or", filters: [a, b] }, b] },
        { op: "and", filters: [a, { op: "or", filters: [a, b] }] },
        { op: "or", filters: [a, { op: "and", filters: [a, b] }] },
      ]),
    },
    "missing-key": {
      mistake: "A missing value is read as 0, as false or as a match.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(6));
        await subject.tryWrite([{ ...lab.row(), metadata: {} }]);
        for (const op of comparisonsOf(lab.capabilities)) {
          for (const type of typesFor(op, lab.capabilities)) {
            for (const value of type === "number" ? [-2, 0, 9] : VALUES[type].slice(0, 2)) {
              await subject.expectMatches(compare(op, KEYS[type][0], value), MATCHES);
            }
          }
        }
      }),
    },
    "text-is-data": valuesAreData(
      "string",
      ODD_TEXTS,
      "A value is pasted into a statement, used as a pattern, split into words, folded or cast.",
    ),
    "empty-text": valuesAreData("string", [""], "An empty string is taken for no value."),
    "close-numbers": valuesAreData(
      "number",
      ODD_NUMBERS,
      "Numbers are compared as integers or as float32.",
    ),
    "numbers-beside-text": numbersBesideText,
    ...eachQueried(SHORT),
    "short-no-condition": added(
      [offers("short-filters")],
      "`{}` becomes a WHERE with nothing after it, or matches no row.",
      async (lab) => {
        const subject = await (await lab.open(lab.rows(3))).via("short-filters");
        await subject.expectMatches(
          { op: "and", filters: [] },
          "A query whose filter is empty is refused, or finds every row",
          true,
        );
      },
    ),
    "no-source": added(
      [offers("no-source")],
      "Metadata is indexed only for a node that has a source document.",
      async (lab) => {
        const subject = await (await lab.open()).via("no-source");
        const { filter, rows } = lab.split(2, 2);
        await subject.write(rows);
        await subject.expectMatches(filter, MATCHES);
      },
    ),
    generated: generated(async (lab) => {
      const subject = await lab.open(lab.rows(60));
      // The plainest first, so that a failure shows a small filter.
      for (const at of range(60))
        await subject.expectMatches(lab.filter(Math.floor(at / 20)), MATCHES);
    }),
  },
});

const BEFORE = "The hits are the nearest of the rows that match";

function behindCrowd(size: number): Scenario {
  return scenario(async (lab) => {
    const { filter, inside, outside } = servedSplit(lab.capabilities);
    const crowd = lab.rowsAt(
      range(size).map(() => 30 * lab.random()),
      outside,
    );
    const subject = await lab.open([...crowd, ...lab.rowsAt([80, 60, 70], inside)]);
    for (const k of [1, 2, 10])
      await subject.expectNearest({ vector: lab.atAngle(0), k, filter }, BEFORE);
  });
}

export const beforeTopK = rule<VectorStoreShape>({
  id: "VEC-06",
  title: "the filter applies before the top k, however many nearer rows it excludes",
  mistake:
    "The nearest rows are fetched first and filtered afterwards. Fetching more only hides it.",
  needs: [anyFilter],
  cases: {
    "30-nearer": behindCrowd(30),
    "1200-nearer": { tags: ["large"], check: behindCrowd(1200) },
    "each-operator": {
      mistake: "The index applies some operators itself, and the rest run on what it returns.",
      check: scenario(async (lab) => {
        for (const op of lab.capabilities.filters) {
          const { filter, inside, outside } = splitFor(op, lab.capabilities);
          const crowd = lab.rowsAt(
            range(15).map((at) => 2 * at),
            outside,
          );
          const subject = await lab.open([...crowd, ...lab.rowsAt([80, 60], inside)]);
          await subject.expectNearest({ vector: lab.atAngle(0), k: 1, filter }, BEFORE);
        }
      }),
    },
    generated: {
      mistake: "A filtered query is cut to k before it is sorted, or filtered after the cut.",
      ...generated(async (lab) => {
        const subject = await lab.open(lab.rows(120));
        const { filter, inside } = servedSplit(lab.capabilities);
        await subject.write(lab.rows(20, inside));
        for (const at of range(12)) {
          await subject.expectNearest({ vector: lab.vector(), k: at % 2 ? 3 : 15, filter }, BEFORE);
        }
      }),
    },
  },
});

/** Asks from where a row lies that does not match, so that a filter applied late leaves no hit. */
const askingPastOthers: Act = async (subject, filter) => {
  const other = subject.rows.find((row) => subject.match(filter, row) === "no");
  const sure = subject.rows.every((row) => subject.match(filter, row) !== "free");
  if (other && sure) await subject.expectNearest({ vector: other.vector, k: 1, filter }, BEFORE);
  return true;
};

export const widerOperators = rule<VectorStoreShape>({
  id: "VEC-22",
  title: "`not`, `exists`, `isNull`, `hasAny`, `hasAll` and `contains` match exactly their rows",
  mistake: "The operator is left out, or is mapped to a neighbour that agrees on ordinary rows.",
  cases: {
    ...eachQueried(WIDER),
    "before-top-k": trying(Object.values(WIDER), askingPastOthers),
    deletes: needing("deleteWhere", trying(Object.values(WIDER), deleting)),
  },
});

/** Each goes into a store of its own, since a column takes its type from the first. */
function keeping(type: "null" | "array" | "object", samples: Metadata[]): VectorCase {
  const stored = {
    name: `nestedMetadata, or valueTypes: ${type}`,
    met: ({ nestedMetadata, valueTypes }: VectorStoreCapabilities) =>
      nestedMetadata || valueTypes.includes(type),
  };
  return added(["metadata", stored], undefined, async (lab) => {
    for (const sample of samples) {
      const subject = await lab.open();
      if (!(await subject.tryWrite(lab.rows(2, sample)))) await subject.write(lab.rows(1));
      for (const { id, metadata } of await subject.expectNearest(
        subject.everything(),
        "The rows are found",
      )) {
        const written = subject.rows.find((row) => row.id === id)?.metadata;
        const [actual, expected] = [metadata, written].map((one) =>
          mapValues(sample, (_, key) => one?.[key]),
        );
        lab.t.equal(actual, expected, "Such metadata is refused, or comes back as it was written");
      }
    }
  });
}

export const widerTypes = rule<VectorStoreShape>({
  id: "VEC-23",
  title:
    "nulls, arrays and objects come back as written or are refused; paths and dates filter rightly",
  mistake: "A value that is not plain is turned into text, flattened or dropped.",
  cases: {
    nulls: keeping("null", [{ note: null }]),
    arrays: keeping("array", [
      { tags: ["birch", "a,b", "birch"] },
      { tags: ["acme"] },
      { tags: [] },
      { tags: [2, 0] },
    ]),
    // The first is what LangChain's text splitters write.
    objects: keeping("object", [
      { loc: { lines: { from: 1, to: 12 } } },
      { loc: { "a.b": "7", list: [{ page: 0 }] } },
      { loc: {} },
    ]),
    ...eachQueried(WIDER_TYPES),
    deletes: needing("deleteWhere", trying(Object.values(WIDER_TYPES), deleting)),
  },
});
