import { fromKeyv } from "@portproof/bridges";
import { Keyv } from "keyv";
import { KeyvFile } from "keyv-file";
import { finding, scratchDir } from "../../../shared/src/finding.js";
import type { SpaceContext, Subject } from "../subject.js";

export const subject: Subject = {
  name: "Keyv 5, a file",
  from: "keyv-file",
  contract: "key-value-store",
  fixture: {
    create: ({ space, tmpDir }: SpaceContext) =>
      fromKeyv(
        new Keyv({
          store: new KeyvFile({ filename: `${tmpDir}/store.json`, writeDelay: 0 }),
          namespace: space,
        }),
      ),
  },
  findings: [
    finding(
      ["KVS-05/among-unknown-keys", "MOD-01/one-handle"],
      "`deleteMany` stops at the first unknown key.",
      async () => {
        const keyv = new Keyv({ store: new KeyvFile({ filename: `${scratchDir()}/store.json` }) });
        await keyv.set("k", 1);
        await keyv.deleteMany(["unknown", "k"]);
        return keyv.has("k");
      },
    ),
  ],
};
