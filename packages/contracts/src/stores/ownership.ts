import type { Check, Rule, Shape } from "@portproof/kit";
import { type Cases, intercept, storeRule } from "./rule.js";
import { marksIn, SCOPE, type StoreProbe } from "./shape.js";

const TAMPERED = { text: "tampered", number: 987_654_321 };

/** Overwrites all that can be overwritten in an object. Frozen parts are left as they are. */
export function tamper(value: unknown, seen = new Set<unknown>()): void {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === "object") tamper(inner, seen);
    else Reflect.set(value, key, typeof inner === "number" ? TAMPERED.number : TAMPERED.text);
  }
  if (Array.isArray(value)) Reflect.set(value, value.length, TAMPERED.text);
}

type Meddling = Parameters<typeof intercept>[1];

/** Each makes a call with a copy of its arguments, and misbehaves as a caller might. */
export const MEDDLING = {
  async "argument-changed-later"(call, args) {
    const given = structuredClone(args);
    const answer = structuredClone(await call(given));
    tamper(given);
    return answer;
  },
  "argument-changed-in-flight"(call, args) {
    const given = structuredClone(args);
    const answer = call(given);
    for (const argument of given) tamper(argument);
    return answer;
  },
  async "result-changed"(call, args) {
    const answer = await call(structuredClone(args));
    const copy = structuredClone(answer);
    tamper(answer);
    return copy;
  },
} satisfies Record<string, Meddling>;

export function watchArguments<S extends Shape>(t: Check<S>): Meddling {
  return async (call, args) => {
    const given = structuredClone(args);
    const answer = await call(given);
    t.equal(given, args, "A call leaves its arguments as they were");
    return answer;
  };
}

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
      const clean = Object.values(TAMPERED).every((trace) => !text.includes(String(trace)));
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
