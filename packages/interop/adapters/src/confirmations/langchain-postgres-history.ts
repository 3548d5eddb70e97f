import { PostgresChatMessageHistory } from "@langchain/community/stores/message/postgres";
import { withScratchPool } from "../database.js";
import { finding } from "../finding.js";

export const findings = [
  finding(["PRB-01/id-unstorable"], "A lone surrogate in a session's id is taken for U+FFFD.", () =>
    withScratchPool(async (pool) => {
      await new PostgresChatMessageHistory({ sessionId: "e\ud83d", pool }).addUserMessage("mine");
      const other = new PostgresChatMessageHistory({ sessionId: "e\ufffd", pool });
      return (await other.getMessages()).length === 1;
    }),
  ),
];
