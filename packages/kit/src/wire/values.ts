import { types } from "node:util";
import { z } from "zod";
import { show } from "../show.js";
import { ProtocolViolation, Uncarriable, VALUE_DEPTH } from "./limits.js";
import { firstIssue } from "./reader.js";

// Unlike z.record, it keeps a `__proto__` key.
const record = z.custom<object>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "must be an object",
);

/** An object whose only key is one of these stands for a value that JSON lacks. */
const TAGS = {
  $bytes: z.string().refine((text) => Buffer.from(text, "base64").toString("base64") === text, {
    message: "must be base64, with padding",
  }),
  $number: z.enum(["NaN", "Infinity", "-Infinity"]),
  $object: record,
  $remote: z.object({ id: z.string(), methods: z.array(z.string()), properties: record.nullish() }),
};

export interface Encoding {
  /** Whether the other side's strings can hold half of a surrogate pair. */
  loneSurrogates: boolean;
  /** Gives an id to an object with methods, so that the other side can call it. */
  share?(object: object): string;
}

/** Makes a stand-in for an object that the other side has shared. */
export type Adopt = (id: string, methods: string[], properties: object) => object;

function tagOf(value: object): keyof typeof TAGS | undefined {
  const [key = "", other] = Object.keys(value);
  return other === undefined && Object.hasOwn(TAGS, key) ? (key as keyof typeof TAGS) : undefined;
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function methodsOf(value: object): string[] {
  const names = new Set(Object.keys(value));
  for (let at = value; !isPlain(at); ) {
    at = Object.getPrototypeOf(at);
    for (const name of Object.getOwnPropertyNames(at)) names.add(name);
  }
  names.delete("constructor");
  return [...names].filter((name) => typeof Reflect.get(value, name) === "function");
}

/** The JSON form of a value. Throws Uncarriable for one that would arrive as something else. */
export function encode(root: unknown, { loneSurrogates, share }: Encoding): unknown {
  const text = (value: string): string => {
    if (loneSurrogates || value.isWellFormed()) return value;
    throw new Uncarriable("a lone surrogate");
  };
  const fields = (entries: [string, unknown][], depth: number): object =>
    Object.fromEntries(
      entries
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => [text(key), visit(value, depth + 1)]),
    );
  const visit = (value: unknown, depth: number): unknown => {
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "string") return text(value);
    if (typeof value === "number") return Number.isFinite(value) ? value : { $number: `${value}` };
    if (typeof value !== "object") throw new Uncarriable(`a JavaScript ${typeof value}`);
    if (depth >= VALUE_DEPTH) throw new Uncarriable(`a cycle, or nesting past ${VALUE_DEPTH}`);
    if (types.isUint8Array(value)) return { $bytes: Buffer.from(value).toString("base64") };
    if (Array.isArray(value) || types.isFloat32Array(value)) {
      return Array.from(value as ArrayLike<unknown>, (item) => visit(item, depth + 1));
    }
    const methods = share ? methodsOf(value) : [];
    if (share && methods.length > 0) {
      const data = Object.entries(value).filter(([name]) => !methods.includes(name));
      return { $remote: { id: share(value), methods, properties: fields(data, depth) } };
    }
    if (!isPlain(value)) throw new Uncarriable("an instance of a JavaScript class");
    const encoded = fields(Object.entries(value), depth);
    return tagOf(encoded) ? { $object: encoded } : encoded;
  };
  return visit(root ?? null, 0);
}

function contentOf<T>(tag: string, schema: z.ZodType<T>, tagged: object): T {
  const parsed = schema.safeParse(Reflect.get(tagged, tag));
  if (parsed.success) return parsed.data;
  throw new ProtocolViolation(`sent a bad ${tag} (${firstIssue(parsed.error)}): ${show(tagged)}`);
}

/** The value that some JSON stands for. Throws a ProtocolViolation for a malformed tag. */
export function decode(root: unknown, adopt: Adopt): unknown {
  const fields = (value: object, depth: number): object =>
    Object.fromEntries(Object.entries(value).map(([key, one]) => [key, visit(one, depth + 1)]));
  const visit = (value: unknown, depth: number): unknown => {
    if (typeof value !== "object" || value === null) return value;
    const tag = tagOf(value);
    if (tag === "$number") return Number(contentOf(tag, TAGS[tag], value));
    if (depth >= VALUE_DEPTH) {
      throw new ProtocolViolation(`sent a value nested past the limit of ${VALUE_DEPTH}`);
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, depth + 1));
    if (tag === "$bytes") {
      return new Uint8Array(Buffer.from(contentOf(tag, TAGS[tag], value), "base64"));
    }
    if (tag !== "$remote") return fields(tag ? contentOf(tag, TAGS[tag], value) : value, depth);
    const { id, methods, properties } = contentOf(tag, TAGS[tag], value);
    return adopt(id, methods, fields(properties ?? {}, depth));
  };
  return visit(root, 0);
}
