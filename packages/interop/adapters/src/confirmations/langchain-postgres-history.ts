import { PostgresChatMessageHistory } from "@langchain/community/stores/message/postgres";
import { HumanMessage } from "@langchain/core/messages";
import { withScratchPool } from "../database.js";
import { finding } from "../finding.js";

export const findings = [
  finding(["LOG-02/json-keys"], "A key named `__proto__` in a content part is dropped.", () =>
    withScratchPool(async (pool) => {
      const history = new PostgresChatMessageHistory({ sessionId: "keys", pool });
      await history.addMessage(
        new HumanMessage({ content: JSON.parse('[{"type":"data","value":{"__proto__":1}}]') }),
      );
      return !JSON.stringify((await history.getMessages())[0]?.content).includes("__proto__");
    }),
  ),
];
