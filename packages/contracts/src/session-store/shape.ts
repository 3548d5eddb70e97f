import type { SessionStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreCapabilities, StoreShape } from "../stores/shape.js";

export interface SessionShape extends StoreShape<SessionStore> {
  capabilities: StoreCapabilities & {
    /** It has the `erase` of a `CopySurface`. */
    erasable: boolean;
  };
}

export type SessionStoreFixture<A extends SessionStore = SessionStore> = Fixture<SessionShape, A>;
