import { inspect } from "node:util";
import { invalidInput } from "./errors.js";
import { fieldAt } from "./schemas.js";
import { isStorable } from "./text.js";

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  // Not compared with Object.prototype, which each realm has its own of.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export interface JsonLimits {
  bytes: number;
  depth: number;
  /** Lets U+0000 and lone surrogates through, which not every backend can store. */
  anyText?: boolean;
}

/**
 * JSON text, or `invalid_input` naming the field at fault. JSON.stringify would turn NaN, a Date or
 * a Map into something else, and has no limits. Properties that are `undefined` are left out.
 */
export function toStrictJson(root: unknown, argument: string, limits: JsonLimits): string {
  const steps: (string | number)[] = [];
  let room = limits.bytes;

  function refuse(problem: string): never {
    throw invalidInput(fieldAt(argument, steps), problem);
  }

  function counted(text: string, bytes: number = text.length): string {
    room -= bytes;
    if (room >= 0) return text;
    throw invalidInput(argument, `is larger than the limit of ${limits.bytes} bytes of JSON`);
  }

  function quoted(text: string): string {
    if (!limits.anyText && !isStorable(text)) refuse("holds U+0000 or a lone surrogate");
    // Escaping all of a huge text could exhaust the memory. With its quotes, a cut one never fits.
    const json = JSON.stringify(text.slice(0, room));
    return counted(json, Buffer.byteLength(json));
  }

  function read(holder: object, step: string | number): unknown {
    try {
      return Reflect.get(holder, step);
    } catch {
      steps.push(step);
      refuse("threw when it was read");
    }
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
      text += counted(at > 0 ? "," : "") + child(at, read(array, at));
    }
    return text + counted("]");
  }

  function writeObject(object: Record<string, unknown>): string {
    let fields = "";
    for (const key of Object.keys(object)) {
      const value = read(object, key);
      if (value === undefined) continue;
      fields += counted(fields ? "," : "") + quoted(key) + counted(":") + child(key, value);
    }
    return counted("{") + fields + counted("}");
  }

  function write(value: unknown): string {
    if (typeof value === "string") return quoted(value);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) {
      return counted(JSON.stringify(value));
    }
    if (!Array.isArray(value) && !isJsonObject(value)) {
      refuse(`is not JSON (${inspect(value, { depth: -1, customInspect: false })})`);
    }
    if (steps.length === limits.depth) {
      refuse(`is a cycle, or is nested deeper than the limit of ${limits.depth} levels`);
    }
    return Array.isArray(value) ? writeArray(value) : writeObject(value);
  }

  return write(root);
}
