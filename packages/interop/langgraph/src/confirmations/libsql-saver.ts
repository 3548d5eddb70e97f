import { spawnSync } from "node:child_process";
import { SqliteSaver } from "@beshkenadze/langgraph-checkpoint-libsql";
import { finding, scratchDir } from "../../../shared/src/finding.js";
import {
  count,
  deleteNeedsTables,
  ignoresThePath,
  loneSurrogates,
  save,
  thread,
  type Using,
  written,
  zeroIsNoLimit,
} from "./saver-faults.js";

const using: Using = (work) => work(SqliteSaver.fromConnString(`file:${scratchDir()}/saver.db`));

const WRITES_BYTES = `
import { SqliteSaver } from "@beshkenadze/langgraph-checkpoint-libsql";
const saver = SqliteSaver.fromConnString(process.argv[1]);
const config = await saver.put({ configurable: { thread_id: "a" } }, { v: 4, id: "1" }, {});
await saver.putWrites(config, [["file", new Uint8Array([255])]], "task");
await saver.getTuple(config);`;

export const findings = [
  finding(
    ["SAV-15/bytes-in-writes"],
    "Reading a write of bytes aborts the process, so its case is skipped.",
    async () => {
      const args = ["--input-type=module", "-e", WRITES_BYTES, `file:${scratchDir()}/saver.db`];
      return spawnSync(process.execPath, args).signal === "SIGABRT";
    },
  ),
  finding(
    ["SAV-03/filter-on-own-keys", "SAV-03/filter-on-types"],
    "A filter on any key but `source`, `step` and `parents` is dropped.",
    () =>
      using(async (saver) => {
        await save(saver, thread(), { user: "ada" });
        return (await count(saver, { filter: { user: "bob" } })) === 1;
      }),
  ),
  finding(
    ["SAV-13/replaces", "SAV-13/after-output", "SAV-17/first-write-stays"],
    "A write replaces whatever its task has in that position, so an interrupt replaces output.",
    () =>
      using(
        async (saver) => `${await written(saver, [["log", 1]], [["__interrupt__", 2]])}` === "2",
      ),
  ),
  deleteNeedsTables(using),
  loneSurrogates(using, [
    "PRB-01/thread-unstorable",
    "PRB-01/namespace-unstorable",
    "PRB-08/namespace-odd-values",
  ]),
  ignoresThePath(using),
  zeroIsNoLimit(using),
];
