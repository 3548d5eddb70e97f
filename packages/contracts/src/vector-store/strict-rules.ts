import { rule, show } from "@portproof/kit";
import { KEY_PAIRS } from "@portproof/probes";
import {
  anyFilter,
  compare,
  comparisonsOf,
  isRange,
  KEYS,
  OPERATORS,
  servedSplit,
  splitBy,
  splitFor,
  stores,
  typesFor,
} from "./filters.js";
import { added, type Lab, scenario } from "./lab.js";
import { ODD_KEYS, RESERVED_KEYS } from "./odd-values.js";
import { deepFilters, errorFields, largeFilters } from "./refusal-cases.js";
import type { Filter, Hit, Query, Row, ValueType, VectorStoreShape } from "./shape.js";
import type { Subject } from "./subject.js";

async function expectAsWritten(lab: Lab, subject: Subject, promise: string): Promise<void> {
  await subject.expectNearest({ vector: lab.atAngle(0), k: 10 }, promise);
  if (lab.capabilities.metadata) await subject.expectMetadata(subject.everything(), promise);
  if (comparisonsOf(lab.capabilities).length === 0) return;
  await subject.expectMatches(servedSplit(lab.capabilities).filter, promise);
}

export const noAliasing = rule<VectorStoreShape>({
  id: "VEC-15",
  title: "nothing is shared with the caller, no argument is modified, and a query changes nothing",
  mistake: "The caller's objects are stored, or stored objects are returned. Copy them.",
  needs: ["strict"],
  cases: {
    "rows-in": {
      tags: ["aliasing"],
      check: scenario(async (lab) => {
        const { inside, outside } = servedSplit(lab.capabilities);
        const rows = lab.rowsAt([10, 30, 50], inside);
        const given = structuredClone(rows);
        const subject = await lab.open();
        lab.spend(given.length);
        subject.accept(rows, await subject.store.upsert(given));
        for (const [at, row] of given.entries()) {
          Object.assign(row.vector, lab.atAngle(80 - 20 * at));
          Object.assign(row.metadata, outside);
          row.id = "changed";
        }
        await subject.settle();
        await expectAsWritten(lab, subject, "Changing a row after the write changes nothing");
      }),
    },
    "hits-out": {
      tags: ["aliasing"],
      check: scenario(async (lab) => {
        const { inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open(lab.rowsAt([10, 30, 50], inside));
        // Twice, because a cache may copy on a miss and not on a hit.
        for (const _ of [1, 2]) {
          for (const hit of await subject.ask({ vector: lab.atAngle(0), k: 10 })) {
            for (const [key, value] of Object.entries(outside))
              Reflect.set(hit.metadata ?? {}, key, value);
            Reflect.set(hit, "id", "changed");
          }
        }
        await expectAsWritten(lab, subject, "Changing a hit changes nothing");
      }),
    },
    arguments: {
      tags: ["aliasing"],
      mistake:
        "A vector is normalised in place, or a list is sorted or emptied as it is worked off.",
      check: scenario(async (lab) => {
        const { t, capabilities } = lab;
        const subject = await lab.open();
        const { store } = subject;
        const unchanged = async <A, R>(
          name: string,
          argument: A,
          call: (given: A) => R,
        ): Promise<R> => {
          const given = structuredClone(argument);
          const answer = await call(given);
          t.equal(given, argument, `${name} leaves its argument as it was`);
          await subject.settle();
          return answer;
        };
        const rows = [50, 10, 30].map((angle) => lab.row(lab.atAngle(angle, 3))).reverse();
        lab.spend(rows.length);
        subject.accept(rows, await unchanged("upsert", rows, (given) => store.upsert(given)));
        const query: Query = { vector: lab.atAngle(20, 3), k: 2 };
        await unchanged("query", query, (given) => store.query(given));
        const filters = comparisonsOf(capabilities).length > 0 ? capabilities.filters : [];
        for (const { filter } of filters.map((op) => splitFor(op, capabilities))) {
          await unchanged("query", { ...query, filter }, (given) => store.query(given));
        }
        const ids = subject.rows.slice(0, 2).map(({ id }) => id);
        if (capabilities.delete) await unchanged("delete", ids, (given) => store.delete?.(given));
        for (const op of capabilities.deleteWhere ? filters : []) {
          await unchanged("deleteWhere", splitFor(op, capabilities).filter, (given) =>
            store.deleteWhere?.(given),
          );
        }
      }),
    },
    "query-changes-nothing": {
      mistake: "A query strips, scores or cuts the stored rows themselves, or keeps its filter.",
      check: scenario(async (lab) => {
        const { filter, inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open([
          ...lab.rowsAt([10, 50], inside),
          ...lab.rowsAt([30], outside),
        ]);
        const held: Hit[] = await subject.ask({ vector: lab.atAngle(60), k: 2 });
        const brief = (): unknown => held.map(({ id, score }) => ({ id, score }));
        const before = brief();
        await subject.tryAsk({ vector: lab.atAngle(90), k: 1, filter });
        await expectAsWritten(lab, subject, "A query changes no later answer");
        lab.t.equal(brief(), before, "A query changes no earlier answer");
      }),
    },
  },
});

const LOOKALIKES = { string: ["1", "true"], number: [1], boolean: [true] };

// Ascending in every collation, and alike once they are cast.
const ORDERED = { string: ["1", "10"], number: [0, 1], boolean: [false, true] };

export const strictInput = rule<VectorStoreShape>({
  id: "VEC-16",
  title: "any key works, types differ, empty input succeeds, and refusals carry `invalid_input`",
  mistake: "The backend's own syntax, casts or errors show through the adapter.",
  needs: ["strict"],
  cases: {
    "any-key": {
      mistake: "A key is pasted into a statement or a JSON path, or set on a plain object.",
      check: scenario(async (lab) => {
        const operators = comparisonsOf(lab.capabilities);
        const type = typesFor(operators.at(-1) ?? "eq", lab.capabilities)[0] as ValueType;
        const keys = [...ODD_KEYS, ...RESERVED_KEYS];
        const subject = await lab.open(
          [],
          keys.map((name) => ({ name, type })),
        );
        for (const { inside, outside } of keys.map((key) => splitBy("eq", type, key))) {
          await subject.write([...lab.rows(1, inside), ...lab.rows(1, outside)]);
        }
        await subject.expectContents("Rows with any key are stored");
        if (lab.capabilities.metadata)
          await subject.expectMetadata(subject.everything(), "Any key comes back");
        for (const key of keys) {
          for (const op of operators) {
            await subject.expectMatches(
              splitBy(op, type, key).filter,
              "Any key can be filtered on",
            );
          }
        }
      }),
    },
    "lookalike-keys": added(
      [anyFilter],
      "Metadata keys are folded, trimmed or cut, as column names are.",
      async (lab) => {
        const [op = "eq"] = comparisonsOf(lab.capabilities);
        const type = typesFor(op, lab.capabilities)[0] as ValueType;
        for (const pairs of Object.values(KEY_PAIRS)) {
          const subject = await lab.open(
            [],
            pairs.flat().map((name) => ({ name, type })),
          );
          for (const [one, other] of pairs) {
            const [first, second] = [splitBy(op, type, one), splitBy(op, type, other)];
            await subject.write([
              ...lab.rows(1, { ...first.inside, ...second.outside }),
              ...lab.rows(1, { ...first.outside, ...second.inside }),
            ]);
            await subject.expectMatches(second.filter, "Keys that look alike stay apart");
          }
          await subject.expectHolds("Keys that look alike stay apart");
        }
      },
    ),
    "types-differ": {
      needs: [anyFilter, stores("string")],
      mistake: "Values are compared as text, or with `==`.",
      check: scenario(async (lab) => {
        const subject = await lab.open();
        const all = Object.values(LOOKALIKES).flat();
        const operators = comparisonsOf(lab.capabilities).filter((op) => !isRange(op));
        if (operators.length === 0) lab.t.unsupported("filters: eq, ne, in or nin");
        for (const type of lab.capabilities.valueTypes) {
          const key = KEYS[type][0];
          await subject.write(LOOKALIKES[type].flatMap((value) => lab.rows(1, { [key]: value })));
          for (const op of operators) {
            for (const value of all) {
              // A typed column may refuse a value of another type.
              const promise = "Values of two types are never equal";
              await subject.expectMatches(compare(op, key, value), promise, typeof value !== type);
            }
          }
        }
      }),
    },
    "ranges-by-type": {
      needs: [anyFilter],
      mistake: "A range casts its bound or the stored value, or compares only a common prefix.",
      check: scenario(async (lab) => {
        const operators = comparisonsOf(lab.capabilities).filter(isRange);
        if (operators.length === 0) lab.t.unsupported("filters: gt, gte, lt or lte");
        const subject = await lab.open();
        for (const type of lab.capabilities.valueTypes) {
          const key = KEYS[type][0];
          await subject.write(ORDERED[type].flatMap((value) => lab.rows(1, { [key]: value })));
          for (const op of operators) {
            const mustServe = typesFor(op, lab.capabilities).includes(type);
            for (const value of Object.values(ORDERED).flat()) {
              await subject.expectMatches(
                compare(op, key, value),
                "A range orders the values of its own type, and matches no other",
                !mustServe || typeof value !== type,
              );
            }
          }
        }
      }),
    },
    "empty-input": {
      mistake: "An empty list or a k of 0 is sent to a backend that refuses it.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(2));
        await lab.t.resolves(() => subject.send([]), "An empty batch succeeds");
        await subject.ask({ vector: lab.vector(), k: 0 });
        if (lab.capabilities.delete) await subject.remove([]);
      }),
    },
    "error-codes": scenario(async (lab) => {
      const { t, capabilities } = lab;
      const subject = await lab.open(lab.rows(2));
      const vector = lab.vector();
      const expectCoded = async (what: string, call: () => Promise<unknown>): Promise<void> => {
        const answer = await t.attempt(call);
        if (!answer.ok)
          await t.rejects(
            () => Promise.reject(answer.error),
            "invalid_input",
            `${what} is refused by code`,
          );
      };
      const invalid: Filter[] = [
        { op: "and", filters: [] },
        { op: "or", filters: [] },
      ];
      for (const filter of invalid) {
        const promise = `${show(filter)} is refused`;
        await t.rejects(
          () => subject.store.query({ vector, k: 1, filter }),
          "invalid_input",
          promise,
        );
        if (capabilities.deleteWhere)
          await t.rejects(() => subject.call("deleteWhere", filter), "invalid_input", promise);
      }
      for (const op of OPERATORS.filter((one) => !capabilities.filters.includes(one))) {
        const { filter } = splitFor(op, capabilities);
        await expectCoded(`The operator ${op}`, () =>
          subject.store.query({ vector, k: 1, filter }),
        );
      }
      for (const odd of [vector.slice(1), vector.with(0, Number.NaN), lab.atAngle(0, 0)]) {
        const rows: Row[] = [lab.row(odd)];
        await expectCoded("An odd query", () => subject.store.query({ vector: odd, k: 1 }));
        await expectCoded("An odd row", () => subject.send(rows));
      }
    }),
    "error-fields": errorFields,
    "large-filters": largeFilters,
    "deep-filters": deepFilters,
  },
});
