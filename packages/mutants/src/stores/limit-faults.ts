import type { Mutant, Shape } from "@portproof/kit";
import { codedError } from "../shared/faults.js";
import { everyMethod, type Workshop, withTexts } from "./workshop.js";

// Mistakes at the edge of valid input. Only a store that declares `strictInput` can make them.

/** Where the sound store refuses the arguments as invalid, it makes do with others. */
function mending<S extends Shape>(
  { mutant }: Workshop<S>,
  [name, mistake]: [string, string],
  mend: (args: unknown[], field: string) => unknown[],
): Mutant<S> {
  return mutant("STO-04", name, mistake, (sound) =>
    everyMethod(sound, (call, args) =>
      call(...args).catch((error) =>
        error.code === "invalid_input"
          ? call(...mend(args, `${error.field}`))
          : Promise.reject(error),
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
      texts((id) => id.slice(0, 128)),
    ),
    mending(
      shop,
      ["strips-nul-from-ids", "removes U+0000 from an id"],
      texts((id) => id.replaceAll("\0", "")),
    ),
    ...[128, 255, 500].map((bytes) =>
      shop.mutant(
        "STO-04",
        `index-of-${bytes}-bytes`,
        "has an index too narrow for long ids",
        (sound) =>
          everyMethod(sound, async (call, args) => {
            const { org, uid } = Object(args[0]);
            const answer = await call(...args);
            if (Buffer.byteLength(`${org}${uid}`) > bytes)
              throw codedError("54000", "row too large");
            return answer;
          }),
      ),
    ),
  ];
}

export function yearsMutant<S extends Shape>(shop: Workshop<S>): Mutant<S> {
  return mending(
    shop,
    ["year-from-text", "checks the year as it is written, not in UTC"],
    texts((text) => text.replace(/[+-]\d\d:\d\d$/, "Z")),
  );
}

export function cursorMutant<S extends Shape>(shop: Workshop<S>): Mutant<S> {
  return mending(
    shop,
    ["bad-cursor-restarts", "takes a cursor that it cannot read for none"],
    (args, field) => (field.endsWith("cursor") ? args.with(-1, {}) : args),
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
      texts((text) => text),
    ),
    mending(
      shop,
      ["drops-unreadable-fields", "leaves out a field whose getter throws"],
      (args) => withoutGetters(args) as unknown[],
    ),
    mending(
      shop,
      ["cuts-large-json", "shortens the texts of a value that is too large"],
      texts((text) => text.slice(0, 2 ** 20)),
    ),
    mending(
      shop,
      ["ignores-unknown-option", "overlooks an option that it does not know"],
      (args, field) => (field.startsWith("options.") ? args.slice(0, -1) : args),
    ),
  ];
}
