import { invalidInput } from "@portproof/core";
import { editData, isSameJson, toJsonText } from "./edit-data.js";
import { type JsonObject, type ParsedData, requireDataSize } from "./layout.js";
import { requireEditable } from "./markdown.js";
import { parseJson } from "./parse-json.js";
import { type Problem, problemOf } from "./problem.js";
import { decodeText, lineEndingOf, splitBom } from "./text.js";

/** Reads a file that holds one JSON object. */
export function parseManifest(bytes: Uint8Array): { data?: ParsedData; problems: Problem[] } {
  try {
    requireDataSize("The manifest", bytes.length);
    const data = parseJson(decodeText(splitBom(bytes).rest, 1));
    return { data, problems: data.problems };
  } catch (error) {
    return { problems: [problemOf(error)] };
  }
}

/** `base` with only those lines changed that `wanted` changes. `field` names it in errors. */
export function writeManifest(
  wanted: JsonObject | null,
  base: Uint8Array | undefined,
  field: string,
): Uint8Array {
  const original = base ?? Buffer.from("{}\n");
  const { data, problems } = parseManifest(original);
  if (isSameJson(data?.value ?? null, wanted)) return original;
  requireEditable(field, data?.value ?? null, wanted, problems);
  const { bom, rest } = splitBom(original);
  const text = rest.toString();
  const eol = lineEndingOf(text);
  const edited =
    editData(text, data as ParsedData, wanted as JsonObject, eol) ??
    `${toJsonText(wanted, "  ")}\n`.replaceAll("\n", eol);
  const bytes = Buffer.concat([bom, Buffer.from(edited)]);
  const written = parseManifest(bytes);
  if (written.data) return bytes;
  throw invalidInput(field, `cannot be written: ${written.problems[0]?.message}`);
}
