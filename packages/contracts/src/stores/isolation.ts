import type { Scope } from "@portproof/core";
import { type CaseDefinition, type Rule, type Shape, show } from "@portproof/kit";
import { mapValues, onTwoHandles, type Race, SEPARATORS, storeRule } from "@portproof/probes";
import { LOOKALIKE_IDS } from "./samples.js";
import { type Cases, marksIn, OTHER_ORG, OTHER_USER, SCOPE, type StoreProbe } from "./shape.js";

type ScopePair = readonly [Scope, Scope];

function apart<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  pairs: readonly ScopePair[],
): CaseDefinition<S>["check"] {
  return async (t) => {
    const store = await t.create();
    for (const [mine, theirs] of pairs) {
      const [me, they] = [show(mine), show(theirs)];
      const written: W[] = [];
      const view = (scope: Scope, known = written): Promise<unknown> =>
        t.resolves(() => probe.snapshot(store, scope, known), `${show(scope)} can read`);
      written.push(await t.resolves(() => probe.write(store, mine, "mark-1"), `${me} can write`));
      const before = structuredClone(await view(mine));
      t.equal(marksIn(before), ["mark-1"], `${me} sees its own data, and no other`);
      t.equal(marksIn(await view(theirs)), [], `${they} sees nothing of ${me}`);
      const reuse = `${they} can use the keys that ${me} uses`;
      written.push(await t.resolves(() => probe.write(store, theirs, "mark-2"), reuse));
      t.equal(marksIn(await view(theirs)), ["mark-2"], `${they} sees its own data, and no other`);
      const spared = async (call: string): Promise<void> =>
        t.equal(await view(mine, written.slice(0, 1)), before, `${call} by ${they} spares ${me}`);
      await spared("A write");
      for (const [name, change] of Object.entries(probe.changes ?? {})) {
        await t.resolves(() => change(store, theirs, written), `${name} by ${they} succeeds`);
        await spared(name);
      }
    }
  };
}

function asOrgAndAsUser(ids: readonly (readonly [string, string])[]): ScopePair[] {
  return ids.flatMap(([one, other], at): ScopePair[] => [
    [
      { org: `org${at}`, uid: one },
      { org: `org${at}`, uid: other },
    ],
    [
      { org: one, uid: `uid${at}` },
      { org: other, uid: `uid${at}` },
    ],
  ]);
}

/** STO-01 */
export function scopeRule<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  more: Cases<S> = {},
): Rule<S> {
  const { prefixes, ...lookalikes } = LOOKALIKE_IDS;
  const joined = SEPARATORS.map(
    (separator): ScopePair => [
      { org: `a${separator}b`, uid: "c" },
      { org: "a", uid: `b${separator}c` },
    ],
  );
  return storeRule<S>({
    id: "STO-01",
    title: "two scopes never see or change each other's data",
    mistake: "A key, or the condition of a read, update or delete, lacks the org or the uid.",
    cases: {
      "other-user": apart(probe, [[SCOPE, OTHER_USER]]),
      "other-org": apart(probe, [[SCOPE, OTHER_ORG]]),
      "joined-keys": {
        mistake: "org and uid are joined into one key. Keep them apart, or JSON-encode the pair.",
        check: apart(probe, joined),
      },
      // The shorter id goes second, since it is the one that would match the other.
      ...mapValues<readonly (readonly [string, string])[], CaseDefinition<S>>(
        { ...lookalikes, prefixes: prefixes.map(([short, long]) => [long, short] as const) },
        (ids) => ({
          mistake: "A scope is folded, escaped with loss, or matched as a pattern or a prefix.",
          check: apart(probe, asOrgAndAsUser(ids)),
        }),
      ),
      ...more,
    },
  });
}

/** STO-08. `races` are the port's concurrency cases, which run again across two handles. */
export function reopenRule<S extends Shape, W>(
  probe: StoreProbe<S, W>,
  races: Readonly<Record<string, Race<S>>> = {},
  more: Cases<S> = {},
): Rule<S> {
  return storeRule<S>({
    id: "STO-08",
    title: "a second handle sees every acknowledged write, and races hold across handles",
    mistake: "A handle keeps writes in a buffer, or answers from a cache of its own.",
    needs: ["reopen"],
    cases: {
      async "after-dispose"(t) {
        const first = await t.create();
        const written = [await probe.write(first, SCOPE, "mark-1")];
        const before = structuredClone(await probe.snapshot(first, SCOPE, written));
        await t.dispose(first);
        const after = await probe.snapshot(await t.reopen(first), SCOPE, written);
        t.equal(marksIn(after), ["mark-1"], "A write outlives its handle");
        t.equal(after, before, "A new handle reads what the old one did");
      },
      async "both-open"(t) {
        const first = await t.create();
        const second = await t.reopen(first);
        await probe.snapshot(second, SCOPE, []);
        const written = [await probe.write(first, SCOPE, "mark-1")];
        const view = (store: S["adapter"]): Promise<unknown> =>
          probe.snapshot(store, SCOPE, written);
        t.equal(marksIn(await view(second)), ["mark-1"], "An open handle sees the other's write");
        await view(first);
        for (const [name, change] of Object.entries(probe.changes ?? {})) {
          await t.resolves(() => change(second, SCOPE, written), `${name} works on either handle`);
          t.equal(await view(first), await view(second), `Both handles agree after ${name}`);
        }
      },
      ...onTwoHandles(races),
      ...more,
    },
  });
}
