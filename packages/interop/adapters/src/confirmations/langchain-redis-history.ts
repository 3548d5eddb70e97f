import { RedisChatMessageHistory } from "@langchain/redis";
import { finding } from "../finding.js";

const config = { url: process.env.REDIS_URL };
const prefix = crypto.randomUUID();
const open = (id: string): RedisChatMessageHistory =>
  new RedisChatMessageHistory({ sessionId: prefix + id, config, sessionTTL: 60 });

export const findings = [
  finding(
    ["PRB-01/id-unstorable", "PRB-08/id-odd-values"],
    "A lone surrogate in a session's id is taken for U+FFFD.",
    async () => {
      await open("\ud83d").addUserMessage("mine");
      return (await open("\ufffd").getMessages()).length === 1;
    },
  ),
];
