import { InMemoryChatMessageHistory } from "@langchain/core/chat_history";
import * as messages from "@langchain/core/messages";
import { describeMessageLogContract } from "portproof";
import { fromLangChainChatHistory } from "portproof/bridges";

describeMessageLogContract("InMemoryChatMessageHistory", {
  create: () => fromLangChainChatHistory(() => new InMemoryChatMessageHistory(), messages),
});
