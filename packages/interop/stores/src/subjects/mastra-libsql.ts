import { LibSQLStore } from "@mastra/libsql";
import type { ThreadStore } from "@portproof/core";
import { memoryOf } from "../mastra.js";
import {
  changesText,
  losesARace,
  mergesSurrogates,
  onStore,
  type Place,
  saved,
} from "../mastra-findings.js";
import type { Subject } from "../subject.js";

function open({ tmpDir, defer }: Place): Promise<ThreadStore> {
  const storage = new LibSQLStore({ id: "store", url: `file:${tmpDir}/store.db` });
  defer(() => storage.close());
  return memoryOf(storage);
}

export const subject: Subject = {
  name: "Mastra, LibSQL",
  from: "@mastra/libsql",
  contract: "thread-store",
  fixture: { create: open, reopen: open },
  findings: [
    losesARace(open, "metadata"),
    mergesSurrogates(open),
    changesText(open, "a\0b", "A title, an owner or working memory ends at U+0000."),
    onStore(
      open,
      ["PRB-02/metadata-json-keys", "PRB-08/metadata-odd-values"],
      "A metadata key named `__proto__` is dropped.",
      async (store) => {
        const held = await saved(store, "thread", {
          metadata: JSON.parse('{"a":{"__proto__":1}}'),
        });
        return JSON.stringify(held?.metadata) === '{"a":{}}';
      },
    ),
  ],
};
