import { createHash } from "node:crypto";
import {
  type AnalysisDocument,
  type Analyzer,
  analyzerMethods,
  type Clock,
  hasCode,
  type InsightCandidate,
  invalidInput,
  parseInput,
  type Source,
} from "@portproof/core";
import { z } from "zod";
import { hostOptions } from "../common/host-options.js";
import { Layer } from "../common/layer.js";
import { withMethods } from "../common/option-schemas.js";
import { plainCopy } from "../common/plain-copy.js";
import {
  callPlugin,
  failureOf,
  type PluginFailure,
  type PluginLimits,
  readAnswer,
} from "../common/plugin-call.js";

export interface AnalysisOptions extends PluginLimits {
  source: Source;
  scope: string;
  tenant?: string | undefined;
  /** The name of a `WatchedSource` document. */
  name: string;
  documents: readonly AnalysisDocument[];
  analyzer: Analyzer;
  clock?: Clock | undefined;
}

export interface AnalysisResult {
  /** Names of `Insight` documents. */
  written: string[];
  /** Candidates with a title that the layer already holds for this source. */
  duplicates: string[];
  /** `position` counts the candidates from 0. */
  rejected: (PluginFailure & { position: number })[];
  /** The call failed, so nothing is known. It does not mean that nothing was found. */
  analyzerError?: PluginFailure;
}

const MAX_CANDIDATES = 100_000;

const { params, result: candidatesSchema } = analyzerMethods.analyze;
const [watchedSchema, contextSchema] = params.def.items;

const optionsSchema = z.strictObject({
  ...hostOptions,
  name: z.string(),
  documents: contextSchema.shape.documents,
  analyzer: withMethods<Analyzer>("analyze"),
});

type Reading = { candidate: InsightCandidate } | { failure: PluginFailure };

function readCandidates(answer: unknown): Reading[] {
  if (!Array.isArray(answer) || answer.length > MAX_CANDIDATES) {
    throw invalidInput("answer", `must be an array of at most ${MAX_CANDIDATES} candidates`);
  }
  return Array.from({ length: answer.length }, (_, at): Reading => {
    try {
      return { candidate: readAnswer(candidatesSchema.element, answer[at], `answer[${at}]`) };
    } catch (error) {
      return { failure: failureOf("malformed", error) };
    }
  });
}

function insightName(watched: string, title: string): string {
  const identity = JSON.stringify([watched, title.toLowerCase().trim().replace(/\s+/g, " ")]);
  return `insight-${createHash("sha256").update(identity).digest("hex").slice(0, 32)}`;
}

/** Asks the analyzer, and stores each new candidate as an `Insight` in the caller's layer. */
export async function runAnalysis(options: AnalysisOptions): Promise<AnalysisResult> {
  const { source, scope, tenant, name, analyzer, clock, ...rest } = parseInput(
    optionsSchema,
    options,
    "options",
  );
  const documents = plainCopy(rest.documents, "options.documents");
  const layer = new Layer(source, scope, tenant);
  layer.requireWritable();
  const spec = await layer.specOf("WatchedSource", name);
  const watched = parseInput(watchedSchema, { ...spec, name }, `WatchedSource/${name}`);
  const outcome = await callPlugin(
    (signal) => analyzer.analyze(watched, { scope, tenant, documents, signal }),
    readCandidates,
    rest,
  );
  const result: AnalysisResult = { written: [], duplicates: [], rejected: [] };
  if (!outcome.ok) return { ...result, analyzerError: outcome.failure };

  const stamp = { sourceRef: `WatchedSource/${name}`, createdAt: clock.now().toISOString() };
  for (const [position, reading] of outcome.value.entries()) {
    if ("failure" in reading) {
      result.rejected.push({ position, ...reading.failure });
      continue;
    }
    const insight = insightName(name, reading.candidate.title);
    try {
      const { written } = await layer.update("Insight", insight, (stored) =>
        stored?.own ? undefined : { ...reading.candidate, ...stamp },
      );
      (written ? result.written : result.duplicates).push(insight);
    } catch (error) {
      // Such as U+0000, which is JSON and which not every Source can hold.
      if (!hasCode(error, "invalid_input")) throw error;
      result.rejected.push({ position, ...failureOf("malformed", error) });
    }
  }
  return result;
}
