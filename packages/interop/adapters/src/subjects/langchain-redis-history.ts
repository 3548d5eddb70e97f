import * as messages from "@langchain/core/messages";
import { RedisChatMessageHistory } from "@langchain/redis";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { MessageLog } from "@portproof/core";
import type { BaseContext } from "@portproof/kit";
import type { Subject } from "../subject.js";

// Histories with the same settings object share one client.
const config = { url: process.env.REDIS_URL };

function open({ namespace, defer }: BaseContext): MessageLog {
  return fromLangChainChatHistory((id) => {
    const history = new RedisChatMessageHistory({ sessionId: `${namespace}:${id}`, config });
    defer(() => history.clear());
    return history;
  }, messages);
}

export const subject: Subject = {
  name: "LangChain RedisChatMessageHistory",
  from: "@langchain/redis",
  contract: "message-log",
  needs: "REDIS_URL",
  fixture: { create: open, reopen: open },
};
