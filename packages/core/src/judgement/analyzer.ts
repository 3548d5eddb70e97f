import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { nonBlank } from "./memory-record.js";

const watchedSchema = z.looseObject({
  name: z.string(),
  priorities: z.array(z.string()).optional(),
  notes: z.string().optional(),
});

const documentSchema = z.looseObject({
  title: z.string(),
  text: z.string(),
  url: z.string().optional(),
});

const candidateSchema = z.object({
  title: nonBlank,
  fact: nonBlank,
  why: z.string().optional(),
  action: z.string().optional(),
  priorities: z.array(z.string()),
  citations: z.array(z.object({ url: nonBlank, title: z.string().optional() })),
  evidence: z.enum(["evidence-based", "opinion-practice", "anecdotal"]),
});

/** The spec of a `WatchedSource` document, and its name. */
export type WatchedSource = z.infer<typeof watchedSchema>;
export type AnalysisDocument = z.infer<typeof documentSchema>;
export type InsightCandidate = z.infer<typeof candidateSchema>;

export interface AnalysisContext {
  scope: string;
  tenant?: string | undefined;
  documents: AnalysisDocument[];
  /** Aborted when the host stops waiting. */
  signal: AbortSignal;
}

/** Reads a watched source's documents, and proposes insights. */
export interface Analyzer {
  /** Proposes insights and stores nothing. An outage rejects: `[]` means that nothing was found. */
  analyze(
    watched: WatchedSource,
    context: AnalysisContext,
  ): InsightCandidate[] | Promise<InsightCandidate[]>;
}

const contextSchema = z.object({
  scope: z.string(),
  tenant: z.string().optional(),
  documents: z.array(documentSchema),
  signal: z.instanceof(AbortSignal),
});

export const analyzerMethods = {
  analyze: { params: z.tuple([watchedSchema, contextSchema]), result: z.array(candidateSchema) },
} satisfies MethodSchemas<Analyzer>;
