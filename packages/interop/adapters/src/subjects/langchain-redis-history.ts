import * as messages from "@langchain/core/messages";
import { RedisChatMessageHistory } from "@langchain/redis";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { MessageLog } from "@portproof/core";
import type { BaseContext } from "@portproof/kit";
import type { Subject } from "../subject.js";

function open({ namespace, backend, defer }: BaseContext): MessageLog {
  // Histories with the same settings object share one client.
  const config = { url: backend };
  return fromLangChainChatHistory((id) => {
    const sessionId = `${namespace}:${id}`;
    const history = new RedisChatMessageHistory({ sessionId, config, sessionTTL: 600 });
    defer(() => history.client.isOpen && history.client.disconnect());
    return history;
  }, messages);
}

const ENDS_PROCESS = "A lost connection ends the process.";

export const subject: Subject = {
  name: "LangChain RedisChatMessageHistory",
  from: "@langchain/redis",
  contract: "message-log",
  fixture: {
    backend: process.env.REDIS_URL,
    create: open,
    reopen: open,
    skip: { "OPS-02": ENDS_PROCESS, "OPS-03": ENDS_PROCESS },
  },
};
