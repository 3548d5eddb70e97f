import type { Scope } from "@portproof/core";
import type { Check, Rule, Shape } from "@portproof/kit";
import { expectInvalid, mapValues, storeRule } from "@portproof/probes";
import { idLimitCases } from "./limits.js";
import { type Cases, marksIn, SCOPE, type StoreProbe, type StoreShape } from "./shape.js";

/** A call with one invalid field. Put it last in a batch whose other items are valid. */
export interface InvalidCall<S extends Shape> {
  field: string;
  /** Each is passed to `call` in turn. */
  values: readonly unknown[];
  call(store: S["adapter"], scope: Scope, value: never): Promise<unknown>;
}

/** For a write that takes an object: `bad("id", "", undefined)` makes it with each of these as `id`. */
export function badFieldsOf<S extends Shape>(
  write: (store: S["adapter"], scope: Scope, fields: object) => Promise<unknown>,
): (field: string, ...values: unknown[]) => InvalidCall<S> {
  return (field, ...values) => ({
    field,
    values,
    call: (store, scope, value) => write(store, scope, { [field]: value }),
  });
}

/** STO-04. Each call is made in a scope that holds the probe's record, and must change no read. */
export function invalidInputRule<S extends StoreShape, W>(
  probe: StoreProbe<S, W>,
  calls: Readonly<Record<string, InvalidCall<S>>>,
  more: Cases<S> = {},
): Rule<S> {
  const refused = (invalid: InvalidCall<S>) => async (t: Check<S>) => {
    const store = await t.create();
    const written = [await probe.write(store, SCOPE, "mark-1")];
    const before = structuredClone(await probe.snapshot(store, SCOPE, written));
    for (const value of invalid.values) {
      await expectInvalid(t, invalid.field, () => invalid.call(store, SCOPE, value as never));
      t.equal(await probe.snapshot(store, SCOPE, written), before, "A refused call writes nothing");
    }
  };
  const scopeCall = (field: keyof Scope): InvalidCall<S> => ({
    field,
    values: ["", undefined],
    call: (store, scope, value) => probe.write(store, { ...scope, [field]: value }, "mark-2"),
  });
  return storeRule<S>({
    id: "STO-04",
    title: "invalid input is refused with `invalid_input` and its `field`, and nothing is written",
    mistake: "Input is not checked, or item by item while writing. Check all of it first.",
    cases: {
      ...mapValues({ "no-org": scopeCall("org"), "no-uid": scopeCall("uid"), ...calls }, refused),
      "read-without-uid": {
        mistake: "A missing uid is taken for no condition, so the read spans the org.",
        async check(t) {
          const store = await t.create();
          const written = [await probe.write(store, SCOPE, "mark-1")];
          const scope = { org: SCOPE.org } as Scope;
          await expectInvalid(t, "uid", () => probe.snapshot(store, scope, written));
        },
      },
      ...idLimitCases(probe),
      ...more,
    },
  });
}

function isNothing(answer: unknown): boolean {
  const rows = (answer as { items?: unknown } | null | undefined)?.items ?? answer ?? [];
  return Array.isArray(rows) && rows.length === 0;
}

/** STO-07. Each read asks for what was never written, and resolves to no value, list or page. */
export function unknownRule<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  reads: Readonly<Record<string, (store: S["adapter"], scope: Scope) => Promise<unknown>>>,
  more: Cases<S> = {},
): Rule<S> {
  const expectNothing = async (t: Check<S>, store: S["adapter"], written: W[]): Promise<void> => {
    const view = (): Promise<unknown> =>
      t.resolves(() => probe.snapshot(store, SCOPE, written), "Reading is no error");
    const before = structuredClone(await view());
    for (const [name, read] of Object.entries(reads)) {
      const actual = await t.resolves(() => read(store, SCOPE), `${name} is no error`);
      t.ok(isNothing(actual), `${name} finds nothing`, { expected: "nothing", actual });
    }
    t.equal(await view(), before, "Reading creates nothing");
  };
  return storeRule<S>({
    id: "STO-07",
    title: "reading something unknown returns nothing, is no error, and creates nothing",
    mistake: "A missing row throws, or reads share a get-or-create helper with writes.",
    cases: {
      async "empty-store"(t) {
        const store = await t.create();
        await expectNothing(t, store, []);
        const write = (): Promise<W> => probe.write(store, SCOPE, "mark-1");
        const written = [await t.resolves(write, "A write after the reads succeeds")];
        const marks = marksIn(await probe.snapshot(store, SCOPE, written));
        t.equal(marks, ["mark-1"], "An earlier miss does not hide a write");
      },
      async "beside-other-data"(t) {
        const store = await t.create();
        await expectNothing(t, store, [await probe.write(store, SCOPE, "mark-1")]);
      },
      ...more,
    },
  });
}
