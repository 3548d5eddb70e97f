import {
  type AccessEvents,
  type Clock,
  type CopySurface,
  type ErasableEpisodes,
  type ErasableProfile,
  type ErasureWatermarks,
  invalidInput,
  type Purgeable,
} from "@portproof/core";

/** Whichever of these a product has. */
export interface EraserOptions {
  episodes?: ErasableEpisodes | undefined;
  profile?: ErasableProfile | undefined;
  /** Every other place that holds copies. */
  surfaces?: readonly (CopySurface & Purgeable)[] | undefined;
  /** The ones that guard `episodes` and `profile`. Required with either. */
  watermarks?: Pick<ErasureWatermarks, "raise"> | undefined;
  /** Without them, an erasure leaves no record. */
  accessEvents?: Pick<AccessEvents, "record"> | undefined;
  clock?: Clock | undefined;
}

const METHODS = {
  episodes: ["select", "tombstone"],
  profile: ["invalidateBySource", "invalidateAll"],
  watermarks: ["raise"],
  accessEvents: ["record"],
  surfaces: ["erase"],
};

function lacking(value: unknown, methods: string[]): string | undefined {
  return methods.find((name) => typeof Object(value)[name] !== "function");
}

/** A part that is wrong must show now, and not half-way through an erasure. */
export function checkParts(options: EraserOptions): void {
  const given: Record<string, unknown> = Object(options);
  for (const [part, methods] of Object.entries(METHODS)) {
    if (given[part] === undefined) {
      // Under a misspelt name it would be passed over, and the erasure called complete.
      const stray = Object.keys(given).find(
        (key) => !(key in METHODS) && [given[key]].flat().some((one) => !lacking(one, methods)),
      );
      if (stray) throw invalidInput(stray, `is not an option. Pass it as ${part}`);
    } else if (part !== "surfaces") {
      const missing = lacking(given[part], methods);
      if (missing) throw invalidInput(part, `must have the method ${missing}`);
    }
  }
  const { episodes, profile, watermarks, surfaces = [] } = given as EraserOptions;
  const usable =
    Array.isArray(surfaces) && surfaces.every((one) => one?.name && !lacking(one, ["erase"]));
  if (!usable || new Set(surfaces.map(({ name }) => name)).size < surfaces.length) {
    throw invalidInput(
      "surfaces",
      "must be a list of { name, erase }, each with a name of its own",
    );
  }
  if ((episodes || profile) && !watermarks) {
    throw invalidInput("watermarks", "must be given with episodes or profile, which they guard");
  }
  if (!episodes && !profile && surfaces.length === 0) {
    throw invalidInput("options", "must hold something to erase: episodes, profile or surfaces");
  }
}
