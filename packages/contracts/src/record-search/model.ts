import type { RecordRef } from "@portproof/core";
import { due, type ModelCommand, type ModelDraw, modelRule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { published } from "../shared/model.js";
import { DURABLE, type RecordSearchShape } from "./shape.js";
import { idOf, type Records, visibleIn } from "./visible.js";
import { word } from "./words.js";

type Command = ModelCommand<Records>;

const TEXTS = range(2).map((text) =>
  range(3)
    .map((at) => word(3 * text + at))
    .join(" "),
);

function viewFrom({ space, key, pick }: ModelDraw): { scope: string; tenant?: string } {
  const tenant = pick([undefined, key(["acme", "globex"])]);
  return { scope: `${space}${key(["a", "a", "b"])}`, ...(tenant && { tenant }) };
}

/** One or two records' keys, which differ. */
function refsFrom(draw: ModelDraw): RecordRef[] {
  const ref = { ...viewFrom(draw), kind: draw.key(["note", "task"]), name: draw.key(["a", "b"]) };
  return draw.pick([[ref], [ref], [ref], [ref, { ...ref, name: "c" }]]);
}

const index: Command = (draw) => {
  const records = refsFrom(draw).map((ref) => ({
    ...ref,
    // The title tells a record's versions apart. Some writes repeat an earlier one exactly.
    title: draw.pick([`v${draw.serial}`, "same"]),
    text: draw.key(TEXTS),
  }));
  return {
    method: "index",
    args: [records],
    apply(state) {
      for (const record of records) state[idOf(record)] = record;
      return due.anything();
    },
  };
};

const remove: Command = (draw) => {
  const refs = refsFrom(draw);
  return {
    method: "delete",
    args: [refs],
    apply(state) {
      for (const ref of refs) delete state[idOf(ref)];
      return due.anything();
    },
  };
};

function search(exact: boolean): Command {
  return (draw) => {
    const [view, query] = [viewFrom(draw), draw.key(TEXTS)];
    const kind = draw.key([undefined, "note", "task"]);
    return {
      method: "search",
      args: [{ ...view, query, ...(kind && { kind }), k: 10 }],
      apply(state) {
        const visible = visibleIn(state, { ...view, kind });
        // Whether a record with other words is a hit is a matter of ranking.
        const hits = (required: boolean): unknown[] =>
          visible
            .filter(({ text }) => (exact && text === query) === required)
            .map(({ scope, kind, name, title }) => ({ scope, kind, name, title }));
        return due.anyOrder(hits(true), hits(false));
      },
    };
  };
}

export const sequences = modelRule<RecordSearchShape, Records>({
  contract: published("recordSearchContract"),
  oneHandleAtATime: { needs: DURABLE.slice(1) },
  model(t) {
    const read = search(t.capabilities.recall === "exact");
    return { initial: () => ({}), writes: [index, index, remove], reads: [read] };
  },
});
