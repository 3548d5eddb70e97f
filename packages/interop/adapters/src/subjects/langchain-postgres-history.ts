import { PostgresChatMessageHistory } from "@langchain/community/stores/message/postgres";
import * as messages from "@langchain/core/messages";
import { fromLangChainChatHistory } from "@portproof/bridges";
import { scratchPool } from "../database.js";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain PostgresChatMessageHistory",
  from: "@langchain/community",
  contract: "message-log",
  fixture: {
    async create({ namespace, defer }) {
      const pool = await scratchPool(namespace, defer);
      return fromLangChainChatHistory(
        (sessionId) => new PostgresChatMessageHistory({ sessionId, pool }),
        messages,
      );
    },
  },
};
