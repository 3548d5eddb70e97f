import { writeSync } from "node:fs";
import { HashEmbedder } from "@portproof/core";

/** A sound embedder that also does `mischief` when it is given no texts. */
const upTo = (name, mischief) => ({
  name,
  create() {
    const sound = new HashEmbedder();
    const embed = async (texts) =>
      texts.length > 0 ? sound.embed(texts) : ((await mischief()) ?? []);
    return { dims: sound.dims, modelId: sound.modelId, embed };
  },
});

export default { create: () => new HashEmbedder() };
export const pair = async () => [{ create: () => new HashEmbedder() }, upTo("wrong", () => [[1]])];

export const unruly = [
  upTo("prints", () => {
    console.log("chatter");
    writeSync(1, "raw chatter\n");
  }),
  { ...upTo("hangs", () => new Promise(() => {})), timeoutMs: 3000 },
  upTo("forgets", () => void Promise.reject(new Error("forgotten"))),
  upTo("exits", () => process.exit(0)),
  upTo("dies", () => process.kill(process.pid, "SIGKILL")),
  {
    ...upTo("spins", () => {
      for (;;);
    }),
    timeoutMs: 3000,
  },
  upTo("lingers", () => void setInterval(() => {}, 1000)),
];

let made = 0;
export const onePerProcess = {
  // Later rule sets make one adapter first, to see which methods it has.
  ruleSet: 1,
  create() {
    if (made++ > 0) throw new Error("a second adapter in one process");
    return new HashEmbedder();
  },
};

export const adapter = new HashEmbedder();
export const nothing = [];
export const text = "fixture";
export const misspelt = { create: () => adapter, capabilities: { unitlength: true } };
export { HashEmbedder };
