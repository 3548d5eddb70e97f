import { emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import { MongoDBSaver } from "@langchain/langgraph-checkpoint-mongodb";
import { finding } from "../../../shared/src/finding.js";
import { withDatabase } from "../servers.js";
import {
  ignoresThePath,
  loneSurrogates,
  METADATA,
  save,
  thread,
  type Using,
  zeroIsNoLimit,
} from "./saver-faults.js";

const using: Using = (work) =>
  withDatabase(async (client, dbName) => {
    const saver = new MongoDBSaver({ client, dbName });
    await saver.setup();
    return work(saver);
  });

export const findings = [
  loneSurrogates(using, [
    "PRB-01/thread-unstorable",
    "PRB-01/namespace-unstorable",
    "PRB-08/namespace-odd-values",
  ]),
  ignoresThePath(using),
  zeroIsNoLimit(using),
  finding(
    ["SAV-17/racing-retries"],
    "Equal writes that overlap may both be stored: no index is unique.",
    () =>
      using(async (saver) => {
        for (let round = 0; round < 300; round++) {
          const config = await save(saver);
          await Promise.all(
            [..."abcdefgh"].map(() => saver.putWrites(config, [["log", 1]], "task")),
          );
          if ((await saver.getTuple(config))?.pendingWrites?.length !== 1) return true;
        }
        return false;
      }),
  ),
  finding(
    ["SAV-17/missing-map"],
    "A checkpoint that has no `versions_seen` comes back with none.",
    () =>
      using(async (saver) => {
        const checkpoint = { ...emptyCheckpoint(), versions_seen: undefined as never };
        const tuple = await saver.getTuple(await saver.put(thread(), checkpoint, METADATA, {}));
        return tuple !== undefined && tuple.checkpoint.versions_seen === undefined;
      }),
  ),
];
