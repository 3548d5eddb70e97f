import type { UsageInbox } from "@portproof/core";
import type { Check, Fixture } from "@portproof/kit";
import type { StoreShape } from "../stores/shape.js";

export type InboxShape = StoreShape<UsageInbox>;

export type UsageInboxFixture<A extends UsageInbox = UsageInbox> = Fixture<InboxShape, A>;

export type InboxCheck = Check<InboxShape>;
