import { PostgresChatMessageHistory } from "@langchain/community/stores/message/postgres";
import { finding, rejects } from "../../../shared/src/finding.js";
import { withScratchPool } from "../database.js";

export const findings = [
  finding(
    ["OPS-01/five-at-once"],
    "Of first calls that overlap, some fail: the table already exists.",
    () =>
      withScratchPool(async (pool) => {
        for (let round = 0; round < 500; round++) {
          const settings = { sessionId: "race", pool, tableName: `round${round}` };
          const calls = [..."abcdefgh"].map(() =>
            rejects(new PostgresChatMessageHistory(settings).getMessages()),
          );
          if ((await Promise.all(calls)).includes(true)) return true;
        }
        return false;
      }),
  ),
  finding(
    ["PRB-01/id-unstorable", "PRB-08/id-odd-values"],
    "A lone surrogate in a session's id is taken for U+FFFD.",
    () =>
      withScratchPool(async (pool) => {
        await new PostgresChatMessageHistory({ sessionId: "e\ud83d", pool }).addUserMessage("mine");
        const other = new PostgresChatMessageHistory({ sessionId: "e\ufffd", pool });
        return (await other.getMessages()).length === 1;
      }),
  ),
];
