import { due, historyRule, type ModelCommand, modelRule, type PortModel } from "@portproof/kit";
import { callNamed, usageInboxFixture } from "../paid-calls/fixtures.js";
import { published } from "../shared/model.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import { minute } from "../stores/shape.js";
import type { InboxShape } from "./shape.js";

/** By event id. */
type Events = Scoped<{ model: string; pending: boolean }>;
type Command = ModelCommand<Events>;

const IDS = ["a", "b", "c"];

const deliver: Command = (draw) => {
  const [scope, id] = [scopeFrom(draw), (draw.racing ? draw.key : draw.pick)(IDS)];
  const model = draw.pick(["model-1", "model-1", "model-2"]);
  return {
    method: "deliver",
    args: [scope, usageInboxFixture({ id, ...callNamed(id), model, at: minute(-IDS.indexOf(id)) })],
    apply(state) {
      const known = rowsOf(state, scope)[id];
      if (known) return known.model === model ? { replayed: true } : due.refusal("conflict");
      rowsOf(state, scope)[id] = { model, pending: true };
      return { replayed: false };
    },
  };
};

const acknowledge: Command = (draw) => {
  const scope = scopeFrom(draw);
  const ids = draw.racing ? [draw.key(IDS)] : draw.pick([["a"], ["b"], ["c", "a"]]);
  return {
    method: "acknowledge",
    args: [scope, ids],
    apply(state) {
      for (const event of ids.flatMap((id) => rowsOf(state, scope)[id] ?? []))
        event.pending = false;
      return due.anything();
    },
  };
};

function reader(method: "pending" | "history"): Command {
  return (draw) => {
    const scope = scopeFrom(draw);
    return {
      method,
      args: [scope],
      apply(state) {
        const events = Object.entries(rowsOf(state, scope)).filter(
          ([, { pending }]) => pending || method === "history",
        );
        return { items: due.anyOrder(events.map(([id, { model }]) => ({ id, model }))) };
      },
    };
  };
}

const [pending, history] = [reader("pending"), reader("history")];

const model = (): PortModel<Events> => ({
  initial: () => ({}),
  writes: [deliver, deliver, acknowledge],
  reads: [pending, history],
  races: [deliver, deliver, acknowledge, pending],
});

export const generatedRules = [
  modelRule<InboxShape, Events>({ model, contract: published("usageInboxContract") }),
  historyRule<InboxShape, Events>({ model }),
];
