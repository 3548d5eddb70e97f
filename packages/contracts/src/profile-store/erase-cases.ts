import type { ErasableProfile, ErasureSelector, ProfileStore } from "@portproof/core";
import { expectInvalid } from "@portproof/probes";
import { type Cases, minute, OTHER_USER, SCOPE } from "../stores/shape.js";
import { current, currentFacts, outcomes, seen, versions } from "./probes.js";
import type { ProfileShape } from "./shape.js";

/** PRO-06, for a store that an eraser can be given. */
export const eraseCases: Cases<ProfileShape> = {
  "invalidate-all": {
    needs: ["erasable"],
    mistake: "It goes by sources, and so misses identity and the facts that have none.",
    async check(t) {
      const store = (await t.create()) as ProfileStore & ErasableProfile;
      await outcomes(store, seen("Porto"), seen("Faro", 0.5, { sourceEpisodeIds: [] }));
      await store.setIdentity(SCOPE, { name: "Ada" });
      await store.observe(OTHER_USER, [seen("Porto")]);
      await expectInvalid(t, "uid", () => store.invalidateAll({ org: SCOPE.org } as never));
      t.equal(await store.invalidateAll(SCOPE), 3, "Every version is counted");
      t.equal(await current(store), [], "No fact is current, identity included");
      t.equal(await versions(store), Array(2).fill(["invalidated", undefined]), "No value is left");
      t.equal(await store.invalidateAll(SCOPE), 0, "A version is invalidated once");
      t.equal((await currentFacts(store, OTHER_USER)).length, 1, "Another scope is spared");
    },
  },
  "erased-source": {
    needs: ["raiseWatermark"],
    mistake: "`derivedAt` is ignored, or is held against one source or one kind of watermark only.",
    async check(t) {
      const store = await t.create();
      const raise = async (selector: ErasureSelector, at: number): Promise<unknown> =>
        t.fixture.raiseWatermark?.(t.unwrap(store), SCOPE, selector, minute(at));
      const observe =
        (derivedAt: number, ...sourceEpisodeIds: string[]) =>
        () =>
          store.observe(
            SCOPE,
            [seen("Porto"), seen("tea", 1, { key: "drink", sourceEpisodeIds })],
            {
              derivedAt: minute(derivedAt),
            },
          );
      await raise({ kind: "episodes", ids: ["e3"] }, 5);
      await t.rejects(observe(5, "e2", "e3"), "erased", "One erased source refuses the batch");
      t.equal(await current(store), [], "Nothing of a refused batch is written");
      await t.resolves(observe(5, "e2"), "Facts from other episodes are accepted");
      await t.resolves(observe(6, "e3"), "So is what was read after the erasure");
      await raise({ kind: "all" }, 7);
      await t.rejects(observe(7), "erased", "Erasing everything refuses any older write");
    },
  },
};
