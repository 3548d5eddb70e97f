import { PortError, type Source, type SourceDocument } from "@portproof/core";
import type { Check } from "@portproof/kit";
import { MEMORY_API_VERSION } from "@portproof/runtime";
import { overriding } from "../shared/overriding.js";
import type { EvalExample, EvalTargetShape } from "./shape.js";

export const SCOPE = "evals";

const WRITES = [
  "save",
  "delete",
  "writeEntry",
  "deleteEntry",
  "saveDraft",
  "publish",
  "discardDraft",
  "migrate",
  "close",
];

const EMPTY: Source = {
  capabilities: {},
  get: async () => null,
  list: async () => [],
  listKeys: async () => [],
  listScopes: async () => [],
  query: async () => [],
  count: async (_scope, _kind, query) => ({ total: 0, groups: query?.groupBy ? [] : null }),
  close: async () => {},
};

/** Made once per run, since nothing writes to it. */
export function sourceFor(t: Check<EvalTargetShape>): Promise<Source> {
  return t.once("source", async () => (await t.fixture.source?.(SCOPE)) ?? EMPTY);
}

/** Refuses each write as the host would, and lists it in `attempts`. */
export function guarded(source: Source, attempts: string[]): Source {
  const refuse = (name: string) => async (): Promise<never> => {
    attempts.push(name);
    throw new PortError("unsupported", `An eval target may not call ${name}`);
  };
  return overriding(source, Object.fromEntries(WRITES.map((name) => [name, refuse(name)])));
}

/** The Source, as if it also held a suite of this one example. */
export function withSuiteOf(source: Source, example: EvalExample): Source {
  const doc = (kind: string, spec: object): SourceDocument => ({
    apiVersion: MEMORY_API_VERSION,
    kind,
    metadata: { name: "example" },
    spec: structuredClone({ ...spec }),
  });
  return overriding(source, {
    get: async (key) =>
      key.kind === "EvalSuite"
        ? { doc: doc("EvalSuite", {}), etag: "1", layer: "base" }
        : source.get(key),
    list: async (scope, options) =>
      options?.kinds?.includes("EvalCase")
        ? [doc("EvalCase", example)]
        : source.list(scope, options),
  });
}
