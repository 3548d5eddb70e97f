import { MongoDBChatMessageHistory } from "@langchain/mongodb";
import { MongoClient } from "mongodb";
import { finding } from "../../../shared/src/finding.js";

type Open = (sessionId: string) => MongoDBChatMessageHistory;

async function withHistories(work: (open: Open) => Promise<boolean>): Promise<boolean> {
  const client = await MongoClient.connect(process.env.MONGODB_URL as string);
  const collection = client.db("portproof").collection(crypto.randomUUID());
  return work((sessionId) => new MongoDBChatMessageHistory({ collection, sessionId })).finally(() =>
    collection.drop().then(() => client.close()),
  );
}

const SLOTS = ["role", "content", "fields-message-id", "fields-name", "fields-extra"];
const TOOL_SLOTS = ["call-id", "name", "argument", "answer"].map((name) => `tool-${name}`);

export const findings = [
  finding(
    [
      ...["LOG-03/one-conversation", "LOG-06/concurrent-handles", "LOG-03/single-messages"],
      ...["PRB-07", "PRB-08"].flatMap((rule) => [
        `${rule}/concurrent-neighbours`,
        `${rule}/concurrent-equal-writes`,
        `${rule}/reads-in-flight`,
      ]),
      ...["PRB-07/clear-after-a-race", "LIN-01/one-handle", "LIN-01/two-handles"],
    ],
    "Concurrent first messages make several documents for a session, and only one is read or cleared. It creates no unique index.",
    () =>
      withHistories(async (open) => {
        for (let round = 0; round < 50; round++) {
          const history = open(`race${round}`);
          await Promise.all([..."abcdefgh"].map((text) => history.addUserMessage(text)));
          if ((await history.getMessages()).length < 8) return true;
        }
        return false;
      }),
  ),
  finding(
    [
      ...["LOG-02/nul-and-lone-surrogates", "PRB-01/id-unstorable"],
      ...[...SLOTS, ...TOOL_SLOTS].map((slot) => `PRB-02/${slot}-unstorable`),
      ...["id", "role", "content"].map((slot) => `PRB-08/${slot}-odd-values`),
    ],
    "A lone surrogate becomes U+FFFD, in a message and in a session's id.",
    () =>
      withHistories(async (open) => {
        await open("\ud83d").addUserMessage("\ud83d");
        return (await open("\ufffd").getMessages())[0]?.content === "\ufffd";
      }),
  ),
];
