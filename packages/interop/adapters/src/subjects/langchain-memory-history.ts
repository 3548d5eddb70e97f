import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import * as messages from "@langchain/core/messages";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain InMemoryChatMessageHistory",
  from: "@langchain/core",
  contract: "message-log",
  fixture: {
    create: () => fromLangChainChatHistory(() => new InMemoryChatMessageHistory(), messages),
  },
};
