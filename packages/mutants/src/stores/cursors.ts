import type { Page, PageOptions } from "@portproof/core";
import type { AnyShape, Mutant, Shape, Variant } from "@portproof/kit";
import { codedError } from "../shared/faults.js";
import { type Alteration, everyMethod, type Workshop } from "./workshop.js";

/** A list method, the number of its options among its arguments, and a row's place: time, then ids. */
export interface Listing {
  method: string;
  at: number;
  placeOf(row: AnyShape): [time: string, ...ids: string[]];
}

type Place = ReturnType<Listing["placeOf"]>;
/** Whether a row at `place`, which is number `index`, comes after what the cursor holds. */
type Follows = (place: Place, cursor: { last: Place; given: number }, index: number) => boolean;

/** Newest first, and then by the ids' text from the lowest, which no reference adapter does. */
function order([time, ...ids]: Place, [otherTime, ...otherIds]: Place): number {
  const [own, other] = [JSON.stringify(ids), JSON.stringify(otherIds)];
  return Date.parse(otherTime) - Date.parse(time) || (own < other ? -1 : Number(own > other));
}

function decoded(cursor: string): Parameters<Follows>[1] {
  try {
    const { last, given } = JSON.parse(Buffer.from(cursor, "base64").toString());
    return { last: last.slice(), given };
  } catch {
    throw Object.assign(codedError("invalid_input"), { field: "cursor" });
  }
}

/** Pages by itself, with plain base64 of JSON for a cursor, which the last page has too. */
function paging<Port extends object>(
  { method, at, placeOf }: Listing,
  follows: Follows,
): Alteration<Port> {
  return (sound) =>
    everyMethod(sound, async (call, given, name) => {
      if (name !== method) return call(...given);
      const args = structuredClone(given);
      const { cursor, ...options } = (args[at] ?? {}) as PageOptions;
      const page = (more: PageOptions): Promise<Page<unknown>> =>
        call(...args.slice(0, at), { ...options, ...more }) as Promise<Page<unknown>>;
      await page({});
      const from = cursor === undefined ? undefined : decoded(cursor);
      const all: [Place, unknown][] = [];
      let next: string | undefined;
      do {
        const part = await page({ limit: 1000, cursor: next });
        all.push(...part.items.map((row): [Place, unknown] => [placeOf(row), row]));
        next = part.cursor;
      } while (next);
      const rows = all
        .sort(([a], [b]) => order(a, b))
        .filter(([place], index) => !from || follows(place, from, index))
        .slice(0, options.limit ?? 100);
      const position = { last: rows.at(-1)?.[0], given: (from?.given ?? 0) + rows.length };
      const text = Buffer.from(JSON.stringify(position)).toString("base64");
      return { items: rows.map(([, row]) => row), cursor: position.last && text };
    });
}

export function cursorVariant<S extends Shape>(shop: Workshop<S>, listing: Listing): Variant<S> {
  const alter = paging<S["adapter"]>(listing, (place, { last }) => order(place, last) > 0);
  return shop.variant("own-cursor-and-tie-order", alter);
}

export function cursorMutants<S extends Shape>(shop: Workshop<S>, listing: Listing): Mutant<S>[] {
  const seconds = (time: string): string => time.replace(/\.\d+/, "");
  const faults: [rule: string, name: string, mistake: string, follows: Follows][] = [
    [
      "STO-06",
      "cursor-skips-ties",
      "pages by `time < cursor`",
      ([time], { last }) => time < last[0],
    ],
    [
      "STO-06",
      "cursor-repeats-ties",
      "pages by `time <= cursor`",
      ([time], { last }) => time <= last[0],
    ],
    [
      "PRB-05",
      "cursor-is-an-offset",
      "counts the rows given so far",
      (_, { given }, at) => at >= given,
    ],
    [
      "PRB-05",
      "cursor-in-seconds",
      "leaves the milliseconds out of the cursor",
      (place, { last: [time, ...ids] }) => order(place, [seconds(time), ...ids]) > 0,
    ],
  ];
  return faults.map(([rule, name, mistake, follows]) =>
    shop.mutant(rule, name, mistake, paging(listing, follows)),
  );
}
