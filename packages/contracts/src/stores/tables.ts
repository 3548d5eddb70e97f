import type { Page, Scope } from "@portproof/core";
import { slot } from "@portproof/probes";

/** The outermost keys of every store. */
export const SCOPE_SLOTS = { org: slot.key({ invalid: [""] }), uid: slot.key({ invalid: [""] }) };

export const scopeOf = ({ org, uid }: Scope): Scope => ({ org, uid });

/** What all stores promise alike, to spread into a table. */
export const STORE_TABLE = {
  refusesWith: ["invalid_input"],
  ageing: {
    needs: [
      {
        name: 'clock: "injected"',
        met: ({ clock }: { clock: string }): boolean => clock === "injected",
      },
    ],
  },
};

export function mapPage<From, To>(
  { items, cursor }: Page<From>,
  map: (item: From) => To,
): Page<To> {
  return { items: items.map(map), cursor };
}
