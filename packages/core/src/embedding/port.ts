import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";

export type Vector = number[] | Float32Array;

/** Vectors of two spaces are never compared. */
export interface EmbeddingSpace {
  /** Names the model. It changes whenever the same text would get another vector. */
  readonly modelId: string;
  /** The length of every vector. */
  readonly dims: number;
}

/** Turns texts into vectors of one embedding space. */
export interface EmbeddingPort extends EmbeddingSpace {
  /** One vector of `dims` finite numbers per text, in input order. */
  embed(texts: readonly string[]): Promise<Vector[]>;
  /** For a model that embeds a search query in another way than a document, in the same space. */
  embedQuery?(text: string): Promise<Vector>;
}

export const textsSchema = z.array(z.string());

export const embeddingMethods = {
  embed: { params: z.tuple([textsSchema]), result: z.array(z.array(z.number())) },
  embedQuery: { params: z.tuple([z.string()]), result: z.array(z.number()) },
} satisfies MethodSchemas<EmbeddingPort>;
