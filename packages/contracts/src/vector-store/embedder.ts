import { range } from "@portproof/probes";
import type { VectorEmbedder } from "./shape.js";

type Role = "document" | "query";

/** Gives each text the vector that a case chose for it. */
export class ScriptedEmbedder {
  /** What a store is given. */
  readonly port: VectorEmbedder;
  /** The texts that came by the call for the other role. */
  readonly misused: string[] = [];
  failing = false;
  used = false;
  readonly #texts = new Map<string, { vector: number[]; role: Role }>();

  constructor(dims: number) {
    const vectorOf = (text: string, role: Role): number[] => {
      this.used = true;
      if (this.failing) throw new Error("The embedding service is down.");
      const known = this.#texts.get(text);
      if (known && known.role !== role) this.misused.push(`the ${known.role} "${text}"`);
      return known ? [...known.vector] : range(dims).map(() => -(dims ** -0.5));
    };
    const embed = async (texts: readonly string[]): Promise<number[][]> =>
      texts.map((text) => vectorOf(text, "document"));
    const embedQuery = async (text: string): Promise<number[]> => vectorOf(text, "query");
    this.port = { modelId: "portproof-scripted", dims, embed, embedDocuments: embed, embedQuery };
  }

  /** Has a text, by default a new one, embedded as this vector. */
  textFor(vector: number[], role: Role, given?: string): string {
    const text = given ?? `${role === "query" ? "Question" : "Passage"} ${this.#texts.size + 1}`;
    this.#texts.set(text, { vector, role });
    return text;
  }
}
