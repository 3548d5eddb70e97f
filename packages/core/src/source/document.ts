import { z } from "zod";
import { toStrictJson } from "../common/json.js";
import { parseInput } from "../common/schemas.js";
import { sourceNameSchema, sourcePathSchema } from "./names.js";
import { SOURCE_LIMITS } from "./port.js";

export const documentSchema = z.looseObject({
  apiVersion: sourcePathSchema,
  kind: sourceNameSchema,
  metadata: z.looseObject({ name: sourceNameSchema }),
  spec: z.looseObject({}),
});

/** A checked document, as JSON text that nobody can change any more. */
export interface EncodedDocument {
  apiVersion: string;
  kind: string;
  name: string;
  json: string;
}

/** Throws `invalid_input` for what no Source may store. A field set to `undefined` is left out. */
export function encodeDocument(doc: unknown, argument = "doc"): EncodedDocument {
  const json = toStrictJson(doc, argument, {
    bytes: SOURCE_LIMITS.documentBytes,
    depth: SOURCE_LIMITS.documentDepth,
  });
  const { apiVersion, kind, metadata } = parseInput(documentSchema, doc, argument);
  return { apiVersion, kind, name: metadata.name, json };
}
