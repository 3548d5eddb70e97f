import type { ErasureSelector, ProfileStore, Scope } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreCapabilities, StoreShape } from "../stores/shape.js";

export interface ProfileShape extends StoreShape<ProfileStore> {
  capabilities: StoreCapabilities & {
    /** It has the `invalidateAll` of an `ErasableProfile`. */
    erasable: boolean;
  };
  members: {
    /** As `ErasureWatermarks.raise`, on the watermarks that guard this store. */
    raiseWatermark?(
      store: ProfileStore,
      scope: Scope,
      selector: ErasureSelector,
      at: string,
    ): unknown;
  };
}

export type ProfileStoreFixture<A extends ProfileStore = ProfileStore> = Fixture<ProfileShape, A>;
