import { invalidInput } from "./errors.js";

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  // Not compared with Object.prototype, which each realm has its own of.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const SHOWN_STEPS = 8;
const SHOWN_KEY_LENGTH = 60;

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
    if (bytes + more <= limits.bytes) return;
    throw invalidInput(argument, `is larger than the limit of ${limits.bytes} bytes of JSON`);
  }

  function counted(text: string): string {
    bytes += Buffer.byteLength(text);
    ensureRoom(0);
    return text;
  }

  function quoted(text: string): string {
    ensureRoom(text.length);
    const storable = limits.anyText || (!text.includes("\0") && text.isWellFormed());
    if (!storable) refuse("holds U+0000 or a lone surrogate");
    return counted(JSON.stringify(text));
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
    const fields = Object.keys(object)
      .map((key): [string, unknown] => [key, read(object, key)])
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
    if (ancestors.size === limits.depth) {
      refuse(`is nested deeper than the limit of ${limits.depth} levels`);
    }
    ancestors.add(value);
    const text = Array.isArray(value) ? writeArray(value) : writeObject(value);
    ancestors.delete(value);
    return text;
  }

  return write(root);
}
