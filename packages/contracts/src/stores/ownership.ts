import type { Check, Rule, Shape } from "@portproof/kit";
import { intercept, MEDDLING, storeRule, watchArguments } from "@portproof/probes";
import { type Cases, marksIn, SCOPE, type StoreProbe } from "./shape.js";

const TAMPERED = ["tampered", "987654321"];

async function snapshotsOfEachStep<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  store: S["adapter"],
): Promise<unknown[]> {
  const written = [await probe.write(store, SCOPE, "mark-1")];
  const snapshots: unknown[] = [];
  for (const change of [undefined, ...Object.values(probe.changes ?? {})]) {
    await change?.(store, SCOPE, written);
    // Twice, so that the second read shows what was done to the first one's answer.
    await probe.snapshot(store, SCOPE, written);
    snapshots.push(structuredClone(await probe.snapshot(store, SCOPE, written)));
  }
  return snapshots;
}

/** STO-02 */
export function ownershipRule<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  more: Cases<S> = {},
): Rule<S> {
  const unharmedBy = (name: keyof typeof MEDDLING) => async (t: Check<S>) => {
    const promise = "What a caller does to its own objects changes nothing in the store";
    const calm = await snapshotsOfEachStep(probe, await t.create());
    const store = intercept(await t.create(), MEDDLING[name]);
    const meddled = await t.resolves(() => snapshotsOfEachStep(probe, store), promise);
    for (const [step, snapshot] of meddled.entries()) {
      const text = JSON.stringify(snapshot) ?? "";
      const clean = TAMPERED.every((trace) => !text.includes(trace));
      t.ok(clean, promise, { expected: "no trace of the caller's changes", actual: snapshot });
      t.equal(marksIn(snapshot), marksIn(calm[step]), promise);
    }
  };
  return storeRule<S>({
    id: "STO-02",
    title: "the store owns what it holds: arguments and results are the caller's to change",
    mistake: "The caller's object is kept, or copied one level deep. Use structuredClone.",
    tags: ["aliasing"],
    cases: {
      "argument-changed-later": unharmedBy("argument-changed-later"),
      "argument-changed-in-flight": {
        mistake: "An argument is read after an await. Copy it first.",
        check: unharmedBy("argument-changed-in-flight"),
      },
      "result-changed": {
        mistake: "A call returns the stored object, or a shallow copy of it.",
        check: unharmedBy("result-changed"),
      },
      "argument-untouched": {
        mistake: "An argument is sorted, stamped or normalised in place.",
        async check(t) {
          await snapshotsOfEachStep(probe, intercept(await t.create(), watchArguments(t)));
        },
      },
      ...more,
    },
  });
}
