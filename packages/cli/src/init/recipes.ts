import * as core from "@portproof/core";
import type { AnyContract } from "@portproof/kit";
import { type Skeleton, skeletons } from "@portproof/mutants";
import { linesOf } from "./stubs.js";

/** A contract's skeleton, with the defaults filled in. */
export interface Recipe
  extends Required<Omit<Skeleton, "schemas" | "fields" | "adapter" | "context">> {
  /** The members of the adapter, or the schema of an adapter that is one function. */
  adapter: string[] | core.MethodSchema;
  context?: string;
}

export function pascalCase(id: string): string {
  return id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export async function recipeFor({ id, methods }: AnyContract): Promise<Recipe> {
  const name = pascalCase(id);
  const {
    schemas = Reflect.get(core, `${id.charAt(0)}${name.slice(1)}Methods`),
    fields = [],
    adapter = [...fields, { schemas, methods: methods && [...methods] }],
    ...own
  }: Skeleton = (await skeletons[id]?.())?.skeleton ?? {};
  return {
    port: name,
    portFrom: "portproof/core",
    fixtureType: `${name}Fixture`,
    imports: [],
    members: [],
    ...own,
    adapter: Array.isArray(adapter) ? adapter.flatMap(linesOf) : adapter,
  };
}
