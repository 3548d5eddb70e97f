import type { CaseDefinition } from "@portproof/kit";
import { expectTrueFields, type Refusal, range } from "@portproof/probes";
import { anyFilter, servedSplit, splitFor } from "./filters.js";
import { type Lab, scenario } from "./lab.js";
import type { Filter, Query, Row, VectorStoreShape } from "./shape.js";

/** Past what SQL engines take in one statement. */
function oversized(lab: Lab): Filter[] {
  return lab.capabilities.filters.flatMap((op): Filter[] => {
    const { filter } = splitFor(op, lab.capabilities);
    if (op === "in" && "values" in filter) {
      return [{ ...filter, values: range(33_000).flatMap(() => filter.values) }];
    }
    const part = servedSplit(lab.capabilities).filter;
    return op === "or" ? [{ op, filters: range(1_001).map(() => part) }] : [];
  });
}

export const largeFilters: CaseDefinition<VectorStoreShape> = {
  needs: [anyFilter],
  mistake: "A filter past the backend's limit on parameters or terms is sent, or is cut short.",
  check: scenario(async (lab) => {
    const filters = oversized(lab);
    if (filters.length === 0) lab.t.unsupported("filters: in or or");
    const subject = await lab.open(lab.rows(6));
    for (const filter of filters) {
      const promise = "A very large filter is served, or refused by code";
      const answer = await lab.t.attempt(() => subject.store.query(subject.everything(filter)));
      if (answer.ok) await subject.expectMatches(filter, promise);
      else await lab.t.rejects(() => Promise.reject(answer.error), "invalid_input", promise);
    }
  }),
};

export const deepFilters: CaseDefinition<VectorStoreShape> = {
  needs: [anyFilter],
  mistake:
    "A filter is walked by recursion with no bound, and one from outside overflows the stack.",
  check: scenario(async (lab) => {
    const { t, capabilities } = lab;
    const op = capabilities.filters.find((one) => one === "and" || one === "or");
    if (!op) return t.unsupported("filters: and or or");
    const subject = await lab.open(lab.rows(6));
    const inner = servedSplit(capabilities).filter;
    const filter = range(20_000).reduce<Filter>((part) => ({ op, filters: [part] }), inner);
    const promise = "A very deep filter is served, or refused by code";
    const answer = await t.attempt(() => subject.store.query(subject.everything(filter)));
    if (answer.ok) subject.expectNoStranger(answer.value, inner, promise);
    else if (answer.code === "untranslatable")
      t.unsupported("a bridge that translates so deep a filter");
    else await t.rejects(() => Promise.reject(answer.error), "invalid_input", promise);
  }),
};

export const errorFields: CaseDefinition<VectorStoreShape> = {
  mistake: "`field` blames another row, or stops short of the part at fault.",
  check: scenario(async (lab) => {
    const subject = await lab.open(lab.rows(1));
    const vector = lab.vector();
    // Each write has a store of its own to spoil, should it be accepted.
    const writing = (fields: object) => async () =>
      (await lab.open()).send([lab.row(), { ...lab.row(), ...fields } as Row]);
    const asking = (fields: object) => () =>
      subject.store.query({ vector, k: 1, ...fields } as Query);
    const refusals: Refusal[] = [
      [writing({ vector: vector.slice(1) }), "1", "vector"],
      [writing({ vector: vector.with(0, Number.NaN) }), "1", "vector", "0"],
      [writing({ metadata: JSON.parse('{ "__proto__": [] }') }), "1", "metadata", "__proto__"],
      [asking({ vector: vector.slice(1) }), "vector"],
      [asking({ k: -1 }), "k"],
      [asking({ where: {} }), "where"],
      ...oversized(lab).map(
        (filter): Refusal => [asking({ filter }), "filter", "filters", "values"],
      ),
    ];
    await expectTrueFields(lab.t, refusals);
  }),
};
