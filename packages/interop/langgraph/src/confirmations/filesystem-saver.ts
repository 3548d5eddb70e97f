import { existsSync } from "node:fs";
import { join } from "node:path";
import { emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import { FileSystemSaver } from "langgraph-checkpoint-filesystem";
import { finding, rejects, scratchDir } from "../../../shared/src/finding.js";
import {
  bytesThrow,
  count,
  ignoresThePath,
  loneSurrogates,
  METADATA,
  save,
  thread,
  type Using,
  written,
} from "./saver-faults.js";

const FOLDER = scratchDir();
const newFolder = (): string => join(FOLDER, crypto.randomUUID());
const using: Using = (work) => work(new FileSystemSaver({ rootFolder: newFolder() }));

export const findings = [
  finding(
    ["SAV-14/position"],
    "A task's writes come back by file name: twelve as 0, 1, 10, 11, 2.",
    () =>
      using(async (saver) => {
        const twelve = Array.from({ length: 12 }, (_, n): [string, number] => ["log", n]);
        return `${await written(saver, twelve)}`.startsWith("0,1,10,11,2");
      }),
  ),
  finding(
    ["SAV-09/make-no-checkpoint", "MOD-01/one-handle", "MOD-01/two-handles"],
    "While a write is ahead of its checkpoint, the thread has no latest one.",
    () =>
      using(async (saver) => {
        const { configurable } = await save(saver);
        const next = { configurable: { ...configurable, checkpoint_id: "2" } };
        await saver.putWrites(next, [["log", 1]], "task");
        return (await saver.getTuple(thread())) === undefined;
      }),
  ),
  finding(["SAV-03/filter-and-limit"], "The filter applies to what the limit has left.", () =>
    using(async (saver) => {
      await save(saver, await save(saver, thread(), { source: "input" }));
      return (await count(saver, { filter: { source: "input" }, limit: 1 })) === 0;
    }),
  ),
  finding(["SAV-03/every-namespace"], "The limit counts in each namespace.", () =>
    using(async (saver) => {
      for (const namespace of ["", "inner"]) await save(saver, thread("a", namespace));
      return (await count(saver, { limit: 1 }, { configurable: { thread_id: "a" } })) === 2;
    }),
  ),
  finding(
    ["SAV-01/no-namespace"],
    "With no namespace, `put` answers with `undefined` for it.",
    () =>
      using(async (saver) => {
        const { configurable } = await save(saver, { configurable: { thread_id: "a" } });
        return configurable?.checkpoint_ns === undefined;
      }),
  ),
  finding(
    [
      "PRB-01/thread-prefixes",
      "PRB-01/thread-punctuation",
      "PRB-01/namespace-prefixes",
      "PRB-01/namespace-punctuation",
      "PRB-01/thread-joined-to-namespace",
      "PRB-08/namespace-odd-values",
    ],
    "An id is a path: `crew/` is `crew`, deleting `crew` deletes `crew/a`, and `../k` leaves the root folder.",
    async () => {
      const folder = newFolder();
      const saver = new FileSystemSaver({ rootFolder: join(folder, "root") });
      for (const id of ["crew", "crew/a", "../k"]) await save(saver, thread(id));
      const shared = Boolean(await saver.getTuple(thread("crew/")));
      await saver.deleteThread("crew");
      return shared && !(await saver.getTuple(thread("crew/a"))) && existsSync(join(folder, "k"));
    },
  ),
  finding(
    ["SAV-13/resumed-twice"],
    "Two resumes in one call write one file at once, and reading it may then throw.",
    () =>
      using(async (saver) => {
        for (let round = 0; round < 100; round++) {
          if (
            await rejects(
              written(saver, [
                ["__resume__", ["yes", "no"]],
                ["__resume__", ["yes"]],
              ]),
            )
          )
            return true;
        }
        return false;
      }),
  ),
  finding(
    ["SAV-10/read-during-put"],
    "A checkpoint is several files, and a read between two of them throws.",
    () =>
      using(async (saver) => {
        for (let round = 0; round < 100; round++) {
          const checkpoint = emptyCheckpoint();
          const config = {
            configurable: { ...thread().configurable, checkpoint_id: checkpoint.id },
          };
          const saving = saver.put(thread(), checkpoint, METADATA, {});
          for (let read = 0; read < 10; read++) {
            if (await rejects(saver.getTuple(config))) return saving.then(() => true);
          }
          await saving;
        }
        return false;
      }),
  ),
  bytesThrow(using),
  loneSurrogates(using, ["PRB-01/thread-unstorable", "PRB-01/namespace-unstorable"]),
  ignoresThePath(using),
  finding(["SAV-17/channel-names"], "A write to a channel named `a/b` throws.", () =>
    using((saver) => rejects(written(saver, [["a/b", 1]]))),
  ),
];
