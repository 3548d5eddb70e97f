// The projects that `pnpm interop` runs, and their jobs.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { providers } from "../../language-models/src/providers.js";
import type { Server } from "./servers.js";

export interface Part {
  /** Its folder in packages/interop. */
  name: string;
  servers: Server[];
  /** The oldest major of Node that its packages run on. */
  node: number;
  /** The ids of what it grades. */
  subjects: string[];
  /** The program that grades one of them, given its id. */
  grader: string;
  /** Further jobs, each with its program in `src/<id>/main.ts`. */
  studies: string[];
}

export interface Job {
  name: string;
  part: Part;
  /** For Node, in the part's folder. */
  args: string[];
}

export const folderOf = (part: string): string => resolve(import.meta.dirname, "../..", part);

function ofAdapters(name: string, rest: Partial<Part> = {}): Part {
  const files = readdirSync(`${folderOf(name)}/src/subjects`);
  return {
    name,
    servers: ["postgres", "redis", "mongodb"],
    node: 20,
    subjects: files.map((file) => file.replace(/\.ts$/, "")),
    grader: "../shared/src/grade.ts",
    studies: [],
    ...rest,
  };
}

export const parts = {
  adapters: ofAdapters("adapters"),
  stores: ofAdapters("stores", { node: 22 }),
  langgraph: ofAdapters("langgraph", {
    servers: ["postgres", "mongodb"],
    studies: ["graphs", "comparison"],
  }),
  models: {
    name: "language-models",
    servers: [],
    node: 20,
    subjects: [...new Set(providers.flatMap(({ installed }) => installed))],
    grader: "src/job.ts",
    studies: [],
  },
} satisfies Record<string, Part>;

export function jobsOf(part: Part): Job[] {
  const job = (id: string, ...args: string[]): Job => ({ name: `${part.name}/${id}`, part, args });
  // LangGraph's validation kit must share one vitest with its runner, so that part has its own.
  const vitest = `${part === parts.langgraph ? "." : "../../.."}/node_modules/vitest/vitest.mjs`;
  return [
    ...part.subjects.map((id) => job(id, "--import=tsx", part.grader, id)),
    ...part.studies.map((id) => job(id, "--import=tsx", `src/${id}/main.ts`)),
    job("examples", vitest, "run", "examples/"),
  ];
}
