import { defineContract, historyRule, type ModelCommand, modelRule } from "@portproof/kit";

type Totals = Record<string, number>;

const add: ModelCommand<Totals> = ({ space, key, pick }) => {
  const [name, amount] = [`${space}-${key(["a", "b"])}`, pick([1, 2])];
  return {
    method: "add",
    args: [name, amount],
    apply(totals) {
      totals[name] = (totals[name] ?? 0) + amount;
      return { total: totals[name] };
    },
  };
};

const read: ModelCommand<Totals> = ({ space, key }) => {
  const name = `${space}-${key(["a", "b"])}`;
  return { method: "read", args: [name], apply: (totals) => totals[name] ?? 0 };
};

export const model = () => ({ initial: () => ({}), writes: [add], reads: [read] });

export const tallyContract = defineContract({
  id: "tally",
  title: "Named counters",
  rules: [
    modelRule({ model, contract: { name: "tallyContract", from: "./tally-model.js" } }),
    historyRule({ model }),
  ],
});
