import type { UsageEvent } from "@portproof/core";
import { type Contract, defineContract } from "@portproof/kit";
import { probeRules, storeRule } from "@portproof/probes";
import { expectFields, otherPolicies, otherPrices } from "../paid-calls/checks.js";
import { samplePolicy, samplePrice, usageInboxFixture } from "../paid-calls/fixtures.js";
import { SCOPE, storeCapabilities } from "../stores/shape.js";
import { expectImmutable, INBOX_METHODS } from "../usage-inbox/rules.js";
import type { InboxShape } from "../usage-inbox/shape.js";
import { sharedRules } from "../usage-inbox/shared-rules.js";
import { governedEvents } from "../usage-inbox/tables.js";

type Governed = NonNullable<UsageEvent["governed"]>;

function under(change: Partial<Governed> = {}): { governed: Governed } {
  return { governed: { price: samplePrice(), policy: samplePolicy(), ...change } };
}

const governedEvent = (more: Partial<UsageEvent> = {}): UsageEvent =>
  usageInboxFixture({ ...under(), ...more });

const snapshotKept = storeRule<InboxShape>({
  id: "GIN-01",
  title: "an event keeps its governed input, and the same id with another or none is a conflict",
  mistake: "The snapshot is dropped, looked up by version, or left out of the comparison.",
  cases: {
    async "each-keeps-its-own"(t) {
      const inbox = await t.create();
      const events = [samplePolicy(), ...otherPolicies()].map((policy, at) =>
        governedEvent({ id: `e${at}`, ...under({ policy }) }),
      );
      for (const event of events)
        await t.resolves(() => inbox.deliver(SCOPE, event), "A governed event is accepted");
      for (const { items } of [await inbox.pending(SCOPE), await inbox.history(SCOPE)]) {
        for (const event of events)
          expectFields(
            t,
            items.find(({ id }) => id === event.id),
            event,
            "An event keeps the snapshot that it came with",
          );
      }
    },
    "other-policy": (t) =>
      expectImmutable(
        t,
        governedEvent(),
        otherPolicies().map((policy) => under({ policy })),
      ),
    "other-price": (t) =>
      expectImmutable(
        t,
        governedEvent(),
        otherPrices().map((price) => under({ price })),
      ),
    "governed-then-plain": (t) => expectImmutable(t, governedEvent(), [{ governed: undefined }]),
    "plain-then-governed": (t) => expectImmutable(t, usageInboxFixture(), [under()]),
  },
});

export const governedInboxContract: Contract<InboxShape> = defineContract<InboxShape>({
  id: "governed-inbox",
  title: "Inboxes that keep the price and policy of a governed call",
  methods: INBOX_METHODS,
  capabilities: storeCapabilities,
  rules: [
    snapshotKept,
    ...sharedRules(governedEvent),
    ...probeRules([governedEvents], { since: 2 }),
  ],
});
