import { historyRule, type ModelCommand, modelRule, type PortModel } from "@portproof/kit";
import { published } from "../shared/model.js";
import { scopeFrom } from "../stores/model.js";
import { countersFrom, raise, readTotals, type Totals } from "./model-totals.js";
import type { SpendShape } from "./shape.js";

interface Spend {
  totals: Totals;
}

const add: ModelCommand<Spend> = (draw) => {
  // Users race too, since they share the day's counter.
  const scope = draw.racing ? scopeFrom({ ...draw, key: draw.pick }) : scopeFrom(draw);
  const [counters, amount] = [countersFrom(draw), draw.pick([1, 10, 100, 0])];
  return {
    method: "add",
    args: [scope, { ...counters, amount }],
    apply: ({ totals }) => raise(totals, scope, counters, amount),
  };
};

const peek = readTotals("peek");

const model = (): PortModel<Spend> => ({
  initial: () => ({ totals: {} }),
  writes: [add],
  reads: [peek],
  races: [add, add, add, peek],
});

export const generatedRules = [
  modelRule<SpendShape, Spend>({ model, contract: published("spendStoreContract") }),
  historyRule<SpendShape, Spend>({ model }),
];
