import type { AnalysisDocument, Analyzer, Source, WatchedSource } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { PluginShape } from "../plugins/shape.js";

export interface AnalyzerExample {
  watched: WatchedSource;
  documents: readonly AnalysisDocument[];
}

export type AnalyzerShape = PluginShape<
  Analyzer,
  AnalyzerExample,
  {
    /** A Source that this analyzer could write to. It must be unchanged after a call. */
    reachableSource?(analyzer: Analyzer): Source;
  }
>;

export type AnalyzerFixture<A extends Analyzer = Analyzer> = Fixture<AnalyzerShape, A>;
