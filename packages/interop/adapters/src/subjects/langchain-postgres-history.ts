import { PostgresChatMessageHistory } from "@langchain/community/stores/message/postgres";
import * as messages from "@langchain/core/messages";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { MessageLog } from "@portproof/core";
import type { BaseContext } from "@portproof/kit";
import pg from "pg";
import type { Subject } from "../subject.js";

function open({ namespace: tableName, backend, defer }: BaseContext): MessageLog {
  const pool = new pg.Pool({ connectionString: backend }).on("error", () => {});
  defer(() => pool.query(`DROP TABLE IF EXISTS ${tableName}`).finally(() => pool.end()));
  return fromLangChainChatHistory(
    (sessionId) => new PostgresChatMessageHistory({ sessionId, pool, tableName }),
    messages,
  );
}

export const subject: Subject = {
  name: "LangChain PostgresChatMessageHistory",
  from: "@langchain/community",
  contract: "message-log",
  fixture: {
    backend: process.env.DATABASE_URL,
    // A history makes its table with its first call.
    setUp: (context) => open(context).read("first"),
    namespaces: { maxLength: 56, dash: false },
    create: open,
    reopen: open,
  },
};
