import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";

export type Vector = number[] | Float32Array;

/** Vectors of two spaces are never compared. */
export interface EmbeddingSpace {
  readonly modelId: string;
  readonly dims: number;
}

export interface EmbeddingPort extends EmbeddingSpace {
  /** One vector of `dims` finite numbers per text, in input order. */
  embed(texts: readonly string[]): Promise<Vector[]>;
}

export const textsSchema = z.array(z.string());

export const embeddingMethods = {
  embed: { params: z.tuple([textsSchema]), result: z.array(z.array(z.number())) },
} satisfies MethodSchemas<EmbeddingPort>;
