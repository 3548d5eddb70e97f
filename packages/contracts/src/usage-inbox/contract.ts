import { type Contract, defineContract } from "@portproof/kit";
import { probeRules } from "@portproof/probes";
import { usageInboxFixture } from "../paid-calls/fixtures.js";
import { storeCapabilities } from "../stores/shape.js";
import { generatedRules } from "./model.js";
import {
  acknowledgements,
  evidenceKept,
  INBOX_METHODS,
  identityImmutable,
  readers,
} from "./rules.js";
import type { InboxShape } from "./shape.js";
import { sharedRules } from "./shared-rules.js";
import { events } from "./tables.js";

export const usageInboxContract: Contract<InboxShape> = defineContract<InboxShape>({
  id: "usage-inbox",
  title: "Inboxes that keep usage reports until they are settled",
  methods: INBOX_METHODS,
  capabilities: storeCapabilities,
  rules: [
    identityImmutable,
    acknowledgements,
    evidenceKept,
    readers,
    ...sharedRules(usageInboxFixture),
    ...probeRules([events], { since: 2 }),
    ...generatedRules,
  ],
});
