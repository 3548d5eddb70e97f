import { z } from "zod";
import { invalidInput } from "../common/errors.js";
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

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  // Not compared with Object.prototype, which each realm has its own of.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const SHOWN_STEPS = 8;
const SHOWN_KEY_LENGTH = 60;

// JSON.stringify would turn NaN, a Date or a Map into something else, and has no limits.
function toStrictJson(root: unknown, argument: string): string {
  const { documentBytes, documentDepth } = SOURCE_LIMITS;
  const steps: (string | number)[] = [];
  const ancestors = new Set<unknown>();
  let bytes = 0;

  function refuse(problem: string): never {
    const shown = steps
      .slice(0, SHOWN_STEPS)
      .map((step) =>
        typeof step === "number" ? `[${step}]` : `.${step.slice(0, SHOWN_KEY_LENGTH)}`,
      );
    throw invalidInput(argument + shown.join(""), problem);
  }

  function ensureRoom(more: number): void {
    if (bytes + more <= documentBytes) return;
    throw invalidInput(argument, `is larger than the limit of ${documentBytes} bytes of JSON`);
  }

  function counted(text: string): string {
    bytes += Buffer.byteLength(text);
    ensureRoom(0);
    return text;
  }

  function quoted(text: string): string {
    ensureRoom(text.length);
    if (text.includes("\0") || !text.isWellFormed()) refuse("holds U+0000 or a lone surrogate");
    return counted(JSON.stringify(text));
  }

  function child(step: string | number, value: unknown): string {
    steps.push(step);
    const text = write(value);
    steps.pop();
    return text;
  }

  function writeArray(array: unknown[]): string {
    let text = counted("[");
    for (let at = 0; at < array.length; at++) {
      text += counted(at > 0 ? "," : "") + child(at, array[at]);
    }
    return text + counted("]");
  }

  function writeObject(object: Record<string, unknown>): string {
    const fields = Object.entries(object)
      .filter(([, value]) => value !== undefined)
      .map(
        ([key, value], at) =>
          counted(at > 0 ? "," : "") + quoted(key) + counted(":") + child(key, value),
      );
    return counted("{") + fields.join("") + counted("}");
  }

  function write(value: unknown): string {
    if (typeof value === "string") return quoted(value);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) {
      return counted(JSON.stringify(value));
    }
    if (!Array.isArray(value) && !isJsonObject(value)) {
      const type = typeof value === "object" ? value.constructor?.name : typeof value;
      refuse(`is not JSON (${typeof value === "number" ? value : type})`);
    }
    if (ancestors.has(value)) refuse("is not JSON (a cycle)");
    if (ancestors.size === documentDepth) {
      refuse(`is nested deeper than the limit of ${documentDepth} levels`);
    }
    ancestors.add(value);
    const text = Array.isArray(value) ? writeArray(value) : writeObject(value);
    ancestors.delete(value);
    return text;
  }

  return write(root);
}

/** Throws `invalid_input` for what no Source may store. A field set to `undefined` is left out. */
export function encodeDocument(doc: unknown, argument = "doc"): EncodedDocument {
  const json = toStrictJson(doc, argument);
  const { apiVersion, kind, metadata } = parseInput(documentSchema, doc, argument);
  return { apiVersion, kind, name: metadata.name, json };
}
