import type { CopySurface, ErasureSelector, SessionStore } from "@portproof/core";
import type { Check } from "@portproof/kit";
import { expectInvalid } from "@portproof/probes";
import { type Cases, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import { listed, loadIds, messages } from "./probes.js";
import type { SessionShape } from "./shape.js";

const SESSIONS = ["s1", "s10", "s2"];

type Erasable = SessionStore & CopySurface;

async function filled(t: Check<SessionShape>): Promise<Erasable> {
  const store = await t.create();
  for (const id of SESSIONS) await store.append(SCOPE, id, messages("m1", "m2"));
  for (const scope of [OTHER_USER, OTHER_ORG]) await store.append(scope, "s1", messages("m1"));
  return store as Erasable;
}

async function expectErased(
  t: Check<SessionShape>,
  store: Erasable,
  selector: ErasureSelector,
  [removed, left]: [number, string[]],
): Promise<void> {
  const erasing = `Erasing ${JSON.stringify(selector)}`;
  const count = await t.resolves(() => store.erase(SCOPE, selector), `${erasing} is no error`);
  t.equal(count ?? removed, removed, `${erasing} counts the sessions that it removed, if at all`);
  t.equal((await listed(store)).map(([id]) => id).sort(), left, `${erasing} leaves these listed`);
  for (const id of SESSIONS) {
    const expected = left.includes(id) ? ["m1", "m2"] : [];
    t.equal(await loadIds(store, id), expected, `${erasing} removes a session whole, or spares it`);
  }
  for (const scope of [OTHER_USER, OTHER_ORG]) {
    t.equal((await store.load(scope, "s1")).length, 1, `${erasing} spares other scopes`);
  }
}

/** SES-06, for a store that an eraser can be given as a copy surface. */
export const eraseCases: Cases<SessionShape> = {
  "surface-name": {
    needs: ["erasable"],
    tags: ["aliasing"],
    mistake: "The surface has no name, so an erasure's report cannot say what was reached.",
    async check(t) {
      const { name } = (await t.create()) as Erasable;
      t.ok(typeof name === "string" && name !== "", "A copy surface has a name", {
        expected: "some text",
        actual: name,
      });
    },
  },
  "erase-sessions": {
    needs: ["erasable"],
    mistake: "`erase` overlooks the selector's kind, or takes an empty list for no condition.",
    async check(t) {
      const store = await filled(t);
      await expectErased(t, store, { kind: "sessions", ids: [] }, [0, SESSIONS]);
      await expectErased(t, store, { kind: "episodes", ids: ["s1"] }, [0, SESSIONS]);
      await expectErased(t, store, { kind: "sessions", ids: ["s1", "s2", "s9"] }, [2, ["s10"]]);
    },
  },
  "erase-all": {
    needs: ["erasable"],
    mistake: "`erase` clears the messages but not the list, or fails on a scope that is empty.",
    async check(t) {
      const store = await filled(t);
      await expectErased(t, store, { kind: "all" }, [3, []]);
      await expectErased(t, store, { kind: "all" }, [0, []]);
      await expectErased(t, store, { kind: "sessions", ids: ["s1"] }, [0, []]);
    },
  },
  "erase-bad-selector": {
    needs: ["erasable"],
    mistake: "Whatever is not a known kind falls through to erasing everything.",
    async check(t) {
      const store = await filled(t);
      for (const selector of [undefined, { kind: "session", ids: ["s1"] }, { kind: "sessions" }]) {
        await expectInvalid(t, "selector", () => store.erase(SCOPE, selector as never));
      }
      t.equal((await listed(store)).length, SESSIONS.length, "A refused erasure removes nothing");
    },
  },
};
