import type { Evidence } from "@portproof/kit";
import { Recall } from "@portproof/probes";
import { ScriptedEmbedder } from "./embedder.js";
import { Samples } from "./samples.js";
import type { VectorCheck } from "./shape.js";

/** What the stores of one case share: its samples, its embedder, its cap on writes and its judge. */
export class Trial extends Samples {
  readonly t: VectorCheck;
  /** What a bridge says of the filter in the latest call, should that call fail the case. */
  advice: string | undefined;
  protected readonly recall: Recall;
  protected written = 0;
  #embedder: ScriptedEmbedder | undefined;
  #noted = false;

  constructor(t: VectorCheck) {
    super(t.capabilities, t.seed);
    this.t = t;
    this.recall = new Recall(t);
  }

  get embedder(): ScriptedEmbedder {
    if (this.#embedder?.port.dims !== this.dims) this.#embedder = new ScriptedEmbedder(this.dims);
    return this.#embedder;
  }

  /** Called before each write, so that a case never goes past the fixture's cap. */
  spend(rows: number): void {
    this.written += rows;
    const { maxRows = Number.POSITIVE_INFINITY } = this.capabilities;
    if (this.written > maxRows) this.t.unsupported(`maxRows of ${this.written} or more`);
  }

  noteOnce(note: string | undefined): void {
    if (note && !this.#noted) this.t.note(note);
    this.#noted ||= Boolean(note);
  }

  /** A demand of presence, order or count, of which `held` is the share that was met. */
  demand(held: number, promise: string, evidence: Evidence): void {
    this.recall.demand(held, 1, promise, evidence);
  }
}
