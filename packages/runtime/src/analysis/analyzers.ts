import { type Analyzer, type InsightCandidate, invalidInput } from "@portproof/core";
import { firstCodePoints, foldCase } from "../common/text.js";
import { createModelAnalyzer, type ModelAnalyzerOptions } from "./model-analyzer.js";

const TITLE_LENGTH = 120;

/** Each line that mentions a priority is an anecdotal candidate. It needs no model. */
export function createOfflineAnalyzer(): Analyzer {
  return {
    analyze({ priorities = [] }, { documents }): InsightCandidate[] {
      const watchedFor = [...new Set(priorities)].filter((priority) => priority.trim());
      return documents.flatMap(({ text, url }) =>
        text.split(/\r\n?|\n/).flatMap((line): InsightCandidate[] => {
          const [fact, folded] = [line.trim(), foldCase(line)];
          const found = watchedFor.filter((priority) => folded.includes(foldCase(priority)));
          if (found.length === 0) return [];
          const title = firstCodePoints(fact, TITLE_LENGTH);
          const citations = url?.trim() ? [{ url }] : [];
          return [{ title, fact, priorities: found, citations, evidence: "anecdotal" }];
        }),
      );
    },
  };
}

/** The `offline` or the `model` analyzer. `auto` is `model` exactly when `complete` is given. */
export function selectAnalyzer(
  mode: "auto" | "offline" | "model" = "auto",
  options: Partial<ModelAnalyzerOptions> = {},
): Analyzer {
  if (!["auto", "offline", "model"].includes(mode)) {
    throw invalidInput("mode", "must be auto, offline or model");
  }
  const offline = mode === "offline" || (mode === "auto" && options.complete === undefined);
  return offline ? createOfflineAnalyzer() : createModelAnalyzer(options as ModelAnalyzerOptions);
}
