import * as messages from "@langchain/core/messages";
import { MongoDBChatMessageHistory } from "@langchain/mongodb";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { MessageLog } from "@portproof/core";
import type { BaseContext } from "@portproof/kit";
import { MongoClient } from "mongodb";
import type { Subject } from "../subject.js";

let client: MongoClient;

function open({ namespace, defer }: BaseContext): MessageLog {
  const collection = client.db("portproof").collection(namespace);
  defer(() => collection.drop());
  return fromLangChainChatHistory(
    (sessionId) => new MongoDBChatMessageHistory({ collection, sessionId }),
    messages,
  );
}

export const subject: Subject = {
  name: "LangChain MongoDBChatMessageHistory",
  from: "@langchain/mongodb",
  contract: "message-log",
  needs: "MONGODB_URL",
  fixture: {
    async beforeAll() {
      client = await MongoClient.connect(process.env.MONGODB_URL as string);
    },
    afterAll: () => client.close(),
    create: open,
    reopen: open,
  },
};
