// Says on standard error what it opens and closes. Its first call is answered only when aborted.
import { setTimeout as sleep } from "node:timers/promises";

const say = (text) => process.stderr.write(`${text}\n`);

export const tidy = {
  timeoutMs: 120_000,
  create({ defer, signal }) {
    defer(() => say("deferred"));
    const read = () => {
      say("reading");
      return sleep(120_000, 0, { signal });
    };
    return { read, add: read };
  },
  dispose: () => say("disposed"),
  afterAll: () => say("afterAll"),
};

export const stuck = {
  ...tidy,
  async dispose() {
    say("disposing");
    await sleep(120_000);
  },
};
