import { invalidInput, SOURCE_LIMITS } from "@portproof/core";
import { decodeFile } from "@portproof/core/internal";
import { isRecord } from "../common/untrusted-values.js";
import { requireJson } from "../formats/parse-json.js";
import { problemOf } from "../formats/problem.js";
import { fromJsonLd } from "./json-ld.js";
import { MIF_LIMITS } from "./limits.js";
import { fromMarkdown } from "./markdown.js";
import { checkedUnit, type MifUnit } from "./unit.js";

function decoded(file: string | Uint8Array, place: string): string {
  if (Buffer.byteLength(file) > MIF_LIMITS.fileBytes) {
    throw invalidInput(place, `is longer than the limit of ${MIF_LIMITS.fileBytes} bytes`);
  }
  if (typeof file === "string") return file.replace(/^\uFEFF/, "");
  try {
    return decodeFile(file);
  } catch {
    throw invalidInput(place, "is not UTF-8, nor UTF-16 with a byte order mark");
  }
}

function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    // Read a second time for the line, which JSON.parse does not give.
    try {
      requireJson(text, 2 * SOURCE_LIMITS.documentDepth);
    } catch (error) {
      const { line, message } = problemOf(error);
      throw invalidInput(place, `is not JSON in line ${line}. ${message}`);
    }
    throw cause;
  }
}

function read(given: unknown, place: string): unknown {
  if (typeof given !== "string" && !(given instanceof Uint8Array)) return given;
  const text = decoded(given, place);
  return /^\s*[[{]/.test(text) ? parseJson(text, place) : fromMarkdown(text, place);
}

/**
 * Reads one unit, an array, a JSON-LD `@graph` or Markdown, given as text, bytes or a parsed value.
 * One bad unit refuses the whole input, with a `field` such as `units[2].temporal.ttl`. Bytes are
 * UTF-8, or UTF-16 with a byte order mark. Values nest at most 98 deep.
 *
 * It reads a file that was typed by hand as it was meant:
 *
 * - `tags: deploy, ops` is a list of two, and `tags: [1.10]` and `title: 1984` are text.
 * - `20200101`, `2020/1/1` and `2020-01-01 10:00 UTC` are dates.
 * - `Tags`, `valid_until` and `RelatesTo` are `tags`, `validUntil` and `relates-to`.
 * - `validFrom`, `validUntil` and `ttl` may stand outside `temporal`.
 * - Line ends in Markdown are read as LF.
 */
export function parseMif(input: unknown): MifUnit[] {
  const value = read(input, "input");
  const listed = isRecord(value) && "@graph" in value ? value["@graph"] : value;
  const items: unknown[] = Array.isArray(listed) ? listed : [listed];
  if (items.length > MIF_LIMITS.units) {
    throw invalidInput(
      `units[${MIF_LIMITS.units}]`,
      `is past the limit of ${MIF_LIMITS.units} units`,
    );
  }
  return Array.from(items, (item, at) => {
    const place = `units[${at}]`;
    const node = read(item, place);
    return checkedUnit(isRecord(node) ? fromJsonLd(node) : node, place);
  });
}
