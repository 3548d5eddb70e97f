import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { GovernanceVector, GovernanceWorld } from "@portproof/core";
import {
  compareCodePoints,
  governanceVectorSchema,
  governanceWorldSchema,
} from "@portproof/core/internal";
import { show, UsageError } from "@portproof/kit";
import { z } from "zod";
import { vectors as ownVectors, worlds as ownWorlds } from "./data/files.js";
import { readJsonFile } from "./json-file.js";

/** A checked vector, with its file's name and the world that it runs in. */
export interface LoadedGovernanceVector extends Omit<GovernanceVector, "world"> {
  name: string;
  world: GovernanceWorld;
}

type Files = [name: string, content: unknown][];

const JSON_SUFFIX = /\.json$/i;

function refuse(file: string, problem: string): never {
  throw new UsageError(`${show(file).slice(1, -1)}: ${problem}`);
}

const notAmong = (what: string, name: string, known: Iterable<string>): string =>
  `unknown ${what} ${show(name)}. Known: ${[...known].map(show).join(", ") || "none"}`;

const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    const misplaced =
      known.includes("op") && ["expect", "expect_strict", "prohibited"].includes(key);
    return misplaced ? `only request and delegate take ${key}` : notAmong("key", key, known);
  }
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_value") {
    return notAmong("value", issue.input as string, issue.values.map(String));
  }
  if (issue.code !== "invalid_union") return undefined;
  const verbs = (issue.inst as z.ZodUnion<z.ZodObject[]>).options.map(
    ({ shape }) => shape.op.value,
  );
  return notAmong("verb", (issue.input as { op: string }).op, verbs);
};

function parse<T>(schema: z.ZodType<T>, content: unknown, file: string): T {
  const parsed = schema.safeParse(content, { error: explain });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  return refuse(file, path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
}

function checkWorld(name: string, content: unknown): GovernanceWorld {
  const file = `worlds/${name}.json`;
  const world = parse(governanceWorldSchema, content, file);
  const ids = world.datasets.map(({ dataset }) => dataset);
  const repeated = ids.findIndex((id, at) => ids.indexOf(id) < at);
  if (repeated >= 0) refuse(file, `datasets[${repeated}] repeats the id ${show(ids[repeated])}`);
  return world;
}

function checkVector(
  [name, content]: Files[number],
  worlds: Map<string, GovernanceWorld>,
): LoadedGovernanceVector {
  const file = `vectors/${name}.json`;
  const { world: worldName = "reference", ...vector } = parse(
    governanceVectorSchema,
    content,
    file,
  );
  const world = worlds.get(worldName) ?? refuse(file, notAmong("world", worldName, worlds.keys()));
  const principals = Object.keys(world.principals);
  for (const [at, step] of vector.steps.entries()) {
    if ("principal" in step && !principals.includes(step.principal)) {
      refuse(file, `steps[${at}]: ${notAmong("principal", step.principal, principals)}`);
    }
  }
  const checks = vector.steps.some(
    (step) =>
      "expect" in step || "expect_strict" in step || ("prohibited" in step && step.prohibited),
  );
  if (!checks && !vector.capability_surface_matches_descriptors) {
    refuse(file, "checks nothing. Give a request or a delegate an expect");
  }
  return { ...vector, name, world };
}

function readFolder(root: string, folder: string): Files {
  const path = join(root, folder);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  // Names that begin with a dot are editors' locks and macOS's metadata.
  const names = (isFolder ? readdirSync(path) : [])
    .filter((name) => JSON_SUFFIX.test(name) && !name.startsWith("."))
    .sort(compareCodePoints);
  if (names.length === 0) {
    refuse(root, `no ${folder} found. It must hold worlds/*.json and vectors/*.json`);
  }
  return names.map((name) => {
    try {
      return [name.replace(JSON_SUFFIX, ""), readJsonFile(join(path, name))];
    } catch (error) {
      return refuse(`${folder}/${name}`, (error as Error).message);
    }
  });
}

/**
 * Reads and checks a folder's vectors, for the option `vectors`. Without a folder, the built-in
 * ones.
 */
export function loadGovernanceVectors(folder?: string): LoadedGovernanceVector[] {
  if (folder !== undefined && !existsSync(folder)) refuse(folder, "no such folder");
  const read = (kind: "worlds" | "vectors"): Files =>
    folder === undefined
      ? Object.entries(kind === "worlds" ? ownWorlds : ownVectors)
      : readFolder(folder, kind);
  const vectors = read("vectors");
  const worlds = new Map(read("worlds").map(([name, file]) => [name, checkWorld(name, file)]));
  return vectors.map((file) => checkVector(file, worlds));
}
