import { LocalFileStore } from "@langchain/classic/storage/file_system";
import { fromLangChainStore } from "@portproof/bridges";
import type { KeyValueStore } from "@portproof/core";
import { finding, rejects, scratchDir } from "../../../shared/src/finding.js";
import type { Subject } from "../subject.js";

const open = async ({ tmpDir }: { tmpDir: string }): Promise<KeyValueStore> =>
  fromLangChainStore(await LocalFileStore.fromPath(`${tmpDir}/store`));

export const subject: Subject = {
  name: "LangChain LocalFileStore",
  from: "@langchain/classic",
  contract: "key-value-store",
  fixture: { create: open, reopen: open },
  findings: [
    finding(
      ["KVS-04/odd-keys", "PRB-01/key-punctuation", "PRB-01/key-prefixes", "PRB-08/key-odd-values"],
      "The key `a/b` is acknowledged, and can then be neither read nor listed.",
      async () => {
        const store = await LocalFileStore.fromPath(scratchDir());
        await store.mset([["a/b", Uint8Array.of(1)]]);
        return (
          (await rejects(store.mget(["a/b"]))) && (await store.yieldKeys().next()).done === true
        );
      },
    ),
  ],
};
