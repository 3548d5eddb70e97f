import { defineContract, historyRule, modelRule } from "portproof/kit";
import {
  durability,
  isolation,
  narrowing,
  newestFirst,
  ownership,
  roundTrip,
} from "./checkpoint-rules.js";
import { saverModel } from "./model.js";
import { METHODS, type SaverShape } from "./shape.js";
import { deletion, writes } from "./write-rules.js";

export const saverContract = defineContract<SaverShape>({
  id: "checkpoint-saver",
  title: "LangGraph checkpoint savers",
  methods: METHODS,
  rules: [
    roundTrip,
    newestFirst,
    narrowing,
    isolation,
    writes,
    deletion,
    ownership,
    durability,
    modelRule({
      model: () => saverModel,
      contract: { name: "saverContract", from: "../src/contract.js" },
    }),
    historyRule({ model: () => saverModel }),
  ],
});
