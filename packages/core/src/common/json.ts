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

class JsonWriter {
  readonly #argument: string;
  readonly #limits: JsonLimits;
  readonly #steps: (string | number)[] = [];
  #room: number;

  constructor(argument: string, limits: JsonLimits) {
    this.#argument = argument;
    this.#limits = limits;
    this.#room = limits.bytes;
  }

  #refuse(problem: string): never {
    throw invalidInput(fieldAt(this.#argument, this.#steps), problem);
  }

  #counted(text: string, bytes: number = text.length): string {
    this.#room -= bytes;
    if (this.#room >= 0) return text;
    throw invalidInput(
      this.#argument,
      `is larger than the limit of ${this.#limits.bytes} bytes of JSON`,
    );
  }

  #quoted(text: string): string {
    if (!this.#limits.anyText && !isStorable(text))
      this.#refuse("holds U+0000 or a lone surrogate");
    // Escaping all of a huge text could exhaust the memory. With its quotes, a cut one never fits.
    const json = JSON.stringify(text.slice(0, this.#room));
    return this.#counted(json, Buffer.byteLength(json));
  }

  #read(holder: object, step: string | number): unknown {
    try {
      return Reflect.get(holder, step);
    } catch {
      this.#steps.push(step);
      this.#refuse("threw when it was read");
    }
  }

  #child(step: string | number, value: unknown): string {
    this.#steps.push(step);
    const text = this.write(value);
    this.#steps.pop();
    return text;
  }

  #writeArray(array: unknown[]): string {
    let text = this.#counted("[");
    for (let at = 0; at < array.length; at++) {
      text += this.#counted(at > 0 ? "," : "") + this.#child(at, this.#read(array, at));
    }
    return text + this.#counted("]");
  }

  #writeObject(object: Record<string, unknown>): string {
    let fields = "";
    for (const key of Object.keys(object)) {
      const value = this.#read(object, key);
      if (value === undefined) continue;
      fields +=
        this.#counted(fields ? "," : "") +
        this.#quoted(key) +
        this.#counted(":") +
        this.#child(key, value);
    }
    return this.#counted("{") + fields + this.#counted("}");
  }

  write(value: unknown): string {
    if (typeof value === "string") return this.#quoted(value);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) {
      return this.#counted(JSON.stringify(value));
    }
    if (!Array.isArray(value) && !isJsonObject(value)) {
      this.#refuse(`is not JSON (${inspect(value, { depth: -1, customInspect: false })})`);
    }
    if (this.#steps.length === this.#limits.depth) {
      this.#refuse(
        `is a cycle, or is nested deeper than the limit of ${this.#limits.depth} levels`,
      );
    }
    return Array.isArray(value) ? this.#writeArray(value) : this.#writeObject(value);
  }
}

/**
 * JSON text, or `invalid_input` naming the field at fault. JSON.stringify would turn NaN, a Date or
 * a Map into something else, and has no limits. Properties that are `undefined` are left out.
 */
export function toStrictJson(root: unknown, argument: string, limits: JsonLimits): string {
  return new JsonWriter(argument, limits).write(root);
}
