import type { AnyShape, Check } from "@portproof/kit";

export const CANARY = "zqxcanary7f3k9w2m5v8";

/** Looked for without its start, which a full-text index may share with the word before it. */
export async function dumpHolds(t: Check<AnyShape>, handle: object): Promise<boolean> {
  return Buffer.from((await t.fixture.dump(t.unwrap(handle))) ?? "").includes(CANARY.slice(3));
}
