import type { usageInboxContract } from "@portproof/contracts";
import type { UsageEvent } from "@portproof/core";
import { InMemoryUsageInbox } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { onRefusal, sharedVariants } from "../paid-calls/shared.js";
import type { ShapeOf } from "../shared/specimens.js";
import { workshop } from "../stores/workshop.js";

export type Inbox = ShapeOf<typeof usageInboxContract>;

export const shop = workshop<Inbox>(() => new InMemoryUsageInbox(), { strictInput: true });
export const reference = { ...shop.fixture(), name: "InMemoryUsageInbox" };
export const variants = sharedVariants(shop);

export function ignores(breaks: string, field: keyof UsageEvent): Mutant<Inbox> {
  return shop.mutant(
    breaks,
    `ignores-${field.toLowerCase()}`,
    `does not compare ${field}`,
    (sound) => ({
      deliver: (scope, event) =>
        sound.deliver(scope, event).catch(onRefusal("conflict", () => ({ replayed: true }), field)),
    }),
  );
}

export function rewrites(
  breaks: string,
  name: string,
  mistake: string,
  change: (event: UsageEvent) => Partial<UsageEvent>,
): Mutant<Inbox> {
  return shop.mutant(breaks, name, mistake, (sound) => ({
    deliver: (scope, event) => sound.deliver(scope, { ...event, ...change(event) }),
  }));
}
