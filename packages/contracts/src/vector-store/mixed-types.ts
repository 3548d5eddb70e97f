import { anyFilter, compare, comparisonsOf, stores } from "./filters.js";
import { added } from "./lab.js";
import type { Filter, VectorCase } from "./shape.js";
import { idsOf } from "./subject.js";

// Not among `fields`, since a store that is told a key's type may count on it.
const KEY = "pages";
const PROMISE = "A filter on a number finds its rows, though another holds text under that key";

/** A typed column may refuse the text, and whether that row matches is up to the store. */
export const numbersBesideText: VectorCase = added(
  [anyFilter, stores("number"), stores("string")],
  "Every row's value is cast to a number, so one that holds text fails the query.",
  async (lab) => {
    const subject = await lab.open();
    const filters = comparisonsOf(lab.capabilities).map((op) => compare(op, KEY, 9));
    await subject.tryWrite([2, 9, 10].flatMap((value) => lab.rows(2, { [KEY]: value })));
    const served: Filter[] = [];
    for (const filter of filters) {
      // An operator that is wrong without the text fails a case of its own.
      const found = idsOf((await subject.tryAsk(subject.everything(filter))) ?? []);
      const due = idsOf(subject.matching(filter));
      if (found.length > 0 && found.every((id) => due.includes(id))) served.push(filter);
    }
    if (served.length === 0) lab.t.unsupported("filters on a key that is not among the fields");
    const numbers = idsOf(subject.rows);
    await subject.tryWrite(lab.rows(1, { [KEY]: "unknown" }));
    for (const filter of served) {
      const all = await subject.ask(subject.everything(filter));
      const hits = all.filter(({ id }) => numbers.includes(id));
      subject.expectNoStranger(hits, filter, PROMISE);
      const due = idsOf(subject.matching(filter)).filter((id) => numbers.includes(id));
      lab.demand(hits.length / due.length, PROMISE, {
        expected: due.join(", "),
        actual: idsOf(hits),
      });
    }
  },
);
