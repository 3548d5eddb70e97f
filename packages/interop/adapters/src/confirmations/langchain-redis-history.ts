import { RedisChatMessageHistory } from "@langchain/redis";
import { finding, rejects } from "../../../shared/src/finding.js";
import { escapesAfter, relayTo } from "../../../shared/src/outage.js";

const config = { url: process.env.REDIS_URL };
const prefix = crypto.randomUUID();
const open = (id: string): RedisChatMessageHistory =>
  new RedisChatMessageHistory({ sessionId: prefix + id, config, sessionTTL: 60 });

const RACES = [
  "concurrent-neighbours",
  "concurrent-strangers",
  "concurrent-equal-writes",
  "reads-in-flight",
];

export const findings = [
  finding(
    [
      ...["one-conversation", "single-messages", "many-conversations"].map(
        (name) => `LOG-03/${name}`,
      ),
      "LOG-06/concurrent-handles",
      ...["PRB-07", "PRB-08"].flatMap((rule) => RACES.map((race) => `${rule}/${race}`)),
      "LIN-01/one-handle",
      "LIN-01/two-handles",
    ],
    "Of first calls that overlap, all but one fail with “Socket already opened”.",
    () => {
      const history = new RedisChatMessageHistory({ sessionId: prefix, config: { ...config } });
      return rejects(Promise.all([history.getMessages(), history.getMessages()]));
    },
  ),
  finding(
    ["PRB-01/id-unstorable", "PRB-08/id-odd-values"],
    "A lone surrogate in a session's id is taken for U+FFFD.",
    async () => {
      await open("\ud83d").addUserMessage("mine");
      return (await open("\ufffd").getMessages()).length === 1;
    },
  ),
  finding(
    ["OPS-03/idle-connection-cut"],
    "The client that it makes has no error listener, so a lost connection ends the process.",
    async () => {
      const { url, stop } = await relayTo(config.url as string);
      await new RedisChatMessageHistory({ sessionId: prefix, config: { url } }).getMessages();
      return escapesAfter(stop);
    },
  ),
];
