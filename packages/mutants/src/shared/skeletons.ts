import type { MethodSchema } from "@portproof/core";

type Schemas = Readonly<Record<string, MethodSchema>>;

/** Methods that are still to be written: by default, all that have a schema, and async. */
interface Stubs {
  schemas?: Schemas;
  methods?: string[];
  prefix?: "" | "async *";
  /** The member of the adapter that has them. */
  within?: string;
}

/** A line of the adapter's code, or stubs. */
export type SkeletonPart = string | Stubs;

/**
 * What `portproof init` cannot tell from a contract. By default `episode-store` has the port
 * EpisodeStore in portproof/core, EpisodeStoreFixture, and the schemas episodeStoreMethods.
 */
export interface Skeleton {
  /** The adapter's type. */
  port?: string;
  portFrom?: string;
  fixtureType?: string;
  imports?: string[];
  schemas?: Schemas;
  /** What the adapter has before the contract's methods. */
  fields?: SkeletonPart[];
  /** In place of both: all its members, or the schema of an adapter that is one function. */
  adapter?: SkeletonPart[] | MethodSchema;
  /** Fixture members that the contract cannot run without. */
  members?: string[];
  /** The type of the part of the context that the adapter cannot be made without. */
  context?: string;
}

export function examples(...lines: string[]): string[] {
  const items = lines.map((line) => `  ${line}`);
  return ["// Replace these with your own.", "examples: [", ...items, "],"];
}

/** One example for a scribe. */
export function memoryGroup(first: string, second: string, verdict: string): string[] {
  const memory = (name: string, summary: string): string =>
    `    { name: "${name}", area: "Customer/acme", summary: "${summary}" },`;
  return [
    "{",
    "  group: [",
    memory("a", first),
    memory("b", second),
    "  ],",
    `  ${verdict},`,
    "},",
  ];
}
