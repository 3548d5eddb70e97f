import type { Page, Scope } from "@portproof/core";
import { range, type Slot, type SlotOptions, slot } from "@portproof/probes";
import { INJECTED_CLOCK, type StoreCapabilities } from "./shape.js";

/** A store that declares `strictInput` takes all that the reference adapters do. */
const ID = {
  accepts: ({ strictInput }: StoreCapabilities): number => (strictInput ? 256 : 101),
  invalid: [""],
};

/** An id that tells records apart. */
export const idKey = (): Slot<string> => slot.key({ ...ID, invalid: ["", undefined] });

/** Any other id, kind or role. */
export const idField = (options?: SlotOptions<string>): Slot<string> =>
  slot.name({ ...ID, ...options });

export const timeField = (options?: SlotOptions<string>): Slot<string> =>
  slot.time({ invalid: ["soon", "2024-03-01T09:00:00"], ...options });

/** The outermost keys of every store. */
export const SCOPE_SLOTS = { org: idKey(), uid: idKey() };

/** For a key that another of the port's tables tries. */
export const PLAIN_KEY: Slot<string> = { ...slot.key(), pairs: {} };
export const PLAIN_SCOPE = { org: PLAIN_KEY, uid: PLAIN_KEY };

export const scopeOf = ({ org, uid }: Scope): Scope => ({ org, uid });

/** What all stores promise alike, to spread into a table. */
export const STORE_TABLE = {
  refusesWith: ["invalid_input"],
  ageing: { needs: [INJECTED_CLOCK] },
};

export const newestFirst = (a: string, b: string): number => Date.parse(b) - Date.parse(a);

/** As many empty rows as a count says, for a read that gives only that. */
export const counted = (count = 0): object[] => range(Math.min(count, 5000)).map(() => ({}));

export function mapPage<From, To>(
  { items, cursor }: Page<From>,
  map: (item: From) => To,
): Page<To> {
  return { items: items.map(map), cursor };
}
