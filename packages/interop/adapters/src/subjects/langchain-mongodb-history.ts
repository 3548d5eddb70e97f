import * as messages from "@langchain/core/messages";
import { MongoDBChatMessageHistory } from "@langchain/mongodb";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { MessageLog } from "@portproof/core";
import type { BaseContext } from "@portproof/kit";
import { MongoClient } from "mongodb";
import type { Subject } from "../subject.js";

function open({ namespace, backend, defer }: BaseContext): MessageLog {
  const client = new MongoClient(backend);
  const collection = client.db("portproof").collection(namespace);
  defer(() => collection.drop().finally(() => client.close()));
  return fromLangChainChatHistory(
    (sessionId) => new MongoDBChatMessageHistory({ collection, sessionId }),
    messages,
  );
}

export const subject: Subject = {
  name: "LangChain MongoDBChatMessageHistory",
  from: "@langchain/mongodb",
  contract: "message-log",
  fixture: { backend: process.env.MONGODB_URL, create: open, reopen: open },
};
