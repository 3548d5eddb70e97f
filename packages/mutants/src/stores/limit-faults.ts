import type { Mutant, Shape } from "@portproof/kit";
import { codedError } from "../shared/faults.js";
import { everyMethod, type Workshop, withTexts } from "./workshop.js";

// Mistakes at the edge of valid input. Only a store that declares `strictInput` can make them.

/** Where the sound store refuses the arguments with this message, it makes do with others. */
function mending<S extends Shape>(
  { mutant }: Workshop<S>,
  [name, mistake]: [string, string],
  refusal: RegExp,
  mend: (args: unknown[]) => unknown[],
): Mutant<S> {
  return mutant("STO-04", name, mistake, (sound) =>
    everyMethod(sound, (call, args) =>
      call(...args).catch((error) =>
        refusal.test(error.message) ? call(...mend(args)) : Promise.reject(error),
      ),
    ),
  );
}

const texts =
  (change: (text: string) => string) =>
  (args: unknown[]): unknown[] =>
    args.map((one) => withTexts(one, change));

export function idLimitMutants<S extends Shape>(shop: Workshop<S>): Mutant<S>[] {
  return [
    mending(
      shop,
      ["cuts-long-ids", "lets the column cut an id that is too long"],
      /longer than/,
      texts((id) => id.slice(0, 128)),
    ),
    mending(
      shop,
      ["strips-nul-from-ids", "removes U+0000 from an id"],
      /U\+0000/,
      texts((id) => id.replaceAll("\0", "")),
    ),
    shop.mutant("STO-04", "index-overflows", "has an index too narrow for two long ids", (sound) =>
      everyMethod(sound, async (call, args) => {
        const { org, uid } = Object(args[0]);
        if (Buffer.byteLength(`${org}${uid}`) > 500) throw codedError("54000", "row too large");
        return call(...args);
      }),
    ),
  ];
}

export function yearsMutant<S extends Shape>(shop: Workshop<S>): Mutant<S> {
  return mending(
    shop,
    ["year-from-text", "checks the year as it is written, not in UTC"],
    /years/,
    texts((text) => text.replace(/[+-]\d\d:\d\d$/, "Z")),
  );
}

export function cursorMutant<S extends Shape>(shop: Workshop<S>): Mutant<S> {
  return mending(
    shop,
    ["bad-cursor-restarts", "takes a cursor that it cannot read for none"],
    /not a cursor/,
    (args) => args.with(-1, {}),
  );
}

function withoutGetters(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutGetters);
  return Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(value))
      .filter(([, { get }]) => !get)
      .map(([key, field]) => [key, withoutGetters(field.value)]),
  );
}

/** For a store whose write takes a batch of JSON values, and then options. */
export function jsonLimitMutants<S extends Shape>(shop: Workshop<S>): Mutant<S>[] {
  return [
    mending(
      shop,
      ["stringifies-anything", "lets JSON.stringify make what it will of a Date or a Map"],
      /not JSON/,
      texts((text) => text),
    ),
    mending(
      shop,
      ["drops-unreadable-fields", "leaves out a field whose getter throws"],
      /threw when it was read/,
      (args) => withoutGetters(args) as unknown[],
    ),
    mending(
      shop,
      ["cuts-large-json", "shortens the texts of a value that is too large"],
      /larger than/,
      texts((text) => text.slice(0, 2 ** 20)),
    ),
    mending(
      shop,
      ["ignores-unknown-option", "overlooks an option that it does not know"],
      /Unrecognized key/,
      (args) => args.slice(0, -1),
    ),
  ];
}
