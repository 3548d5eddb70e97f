import type { SessionStore } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type SessionShape = StoreShape<SessionStore>;

export type SessionStoreFixture<A extends SessionStore = SessionStore> = Fixture<SessionShape, A>;
