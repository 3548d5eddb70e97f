import type { Scope } from "@portproof/core";
import type { Mutant, Shape, Variant } from "@portproof/kit";
import { codedError, roundTrip } from "../shared/faults.js";
import { everyMethod, overAWire, type Workshop, withTexts } from "../stores/workshop.js";

type Around = Parameters<typeof everyMethod>[1];

const READS = ["get", "read", "list", "history", "pending", "totals"];
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Handles a refusal with this code (and of these fields, if any are named), and passes others on. */
export function onRefusal<T>(
  code: string,
  handle: () => T | Promise<T>,
  ...fields: string[]
): (error: { code?: string; field?: string }) => T | Promise<T> {
  return (error) => {
    if (error.code !== code || (fields.length > 0 && !fields.includes(error.field ?? "")))
      throw error;
    return handle();
  };
}

function scoped(change: (scope: Scope) => Scope): Around {
  return (call, [scope, ...rest]) =>
    call(isObject(scope) ? change(scope as unknown as Scope) : scope, ...rest);
}

/** Drops the field that the sound store refuses as unknown, as a lenient parser would. */
function stripping(deep: boolean): Around {
  return async (call, args) => {
    try {
      return await call(...args);
    } catch (error) {
      const { field = "", message } = error as { field?: string; message: string };
      const path = field.split(".");
      if (!message.includes("Unrecognized key") || path.length > 2 !== deep) throw error;
      return call(
        ...JSON.parse(
          JSON.stringify(args, (key, value) => (key === path.at(-1) ? undefined : value)),
        ),
      );
    }
  };
}

function cachingReads(): Around {
  const cache = new Map<string, unknown>();
  return async (call, args, name) => {
    if (!READS.includes(name)) return call(...args).finally(() => cache.clear());
    const key = JSON.stringify([name, args]);
    if (!cache.has(key)) cache.set(key, await call(...args));
    return cache.get(key);
  };
}

/** Mutants of the STO rules. `metadata` is for the three closed stores, which list and take times. */
export function sharedMutants<S extends Shape>(
  shop: Workshop<S>,
  kind: "metadata" | "content",
): Mutant<S>[] {
  const mutant = (breaks: string, name: string, mistake: string, around: () => Around): Mutant<S> =>
    shop.mutant(breaks, name, mistake, (sound) => everyMethod(sound, around()));
  const everywhere = [
    mutant("STO-01", "ignores-org", "keys its rows by uid alone", () =>
      scoped((scope) => ({ ...scope, org: "acme" })),
    ),
    mutant("STO-01", "folds-case", "compares users without regard to case", () =>
      scoped((scope) => ({ ...scope, uid: scope.uid.toLowerCase() })),
    ),
    mutant(
      "STO-02",
      "reads-arguments-late",
      "reads its arguments after an await",
      () => async (call, args) => {
        await roundTrip();
        return call(...args);
      },
    ),
    mutant("STO-02", "shares-its-cache", "hands out the objects in its cache", cachingReads),
    mutant(
      "STO-04",
      "names-no-field",
      "refuses input without naming the field",
      () => (call, args) =>
        call(...args).catch(
          onRefusal("invalid_input", () => Promise.reject(codedError("invalid_input"))),
        ),
    ),
    mutant(
      "STO-07",
      "throws-on-a-miss",
      "treats an empty read as an error",
      () => async (call, args, name) => {
        const answer = (await call(...args)) as { items?: unknown[]; status?: string } | undefined;
        const empty = !answer || answer.items?.length === 0 || answer.status === "missing";
        if (READS.includes(name) && empty) throw codedError("not_found");
        return answer;
      },
    ),
    mutant(
      "STO-08",
      "caches-per-handle",
      "answers from a cache that only its own writes clear",
      cachingReads,
    ),
  ];
  if (kind === "content") return everywhere;
  return [
    ...everywhere,
    mutant("STO-04", "drops-a-prompt", "drops an unknown field in silence", () => stripping(false)),
    mutant("STO-04", "closed-only-on-top", "checks for unknown fields at the top level only", () =>
      stripping(true),
    ),
    mutant(
      "STO-05",
      "whole-seconds",
      "keeps times in a column without milliseconds",
      () => (call, args) =>
        call(...withTexts(args, (text) => text.replace(/(T\d\d:\d\d:\d\d)\.\d+/, "$1"))),
    ),
    mutant(
      "STO-06",
      "limit-or-default",
      "takes a limit of 0 for none",
      () => (call, args) =>
        call(
          ...args.map((arg) => (isObject(arg) && arg.limit === 0 ? { ...arg, limit: 100 } : arg)),
        ),
    ),
  ];
}

function embellished(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(embellished);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    if (["record", "receipt", "items"].includes(key)) return [key, embellished(inner)];
    if (key === "consumers") return [key, (inner as string[]).toReversed()];
    const isTime = /^(at|deadline)$|At$/.test(key);
    return [key, isTime ? String(inner).replace(/(\.000)?Z$/, "+00:00") : inner];
  });
  const absent = "operationKey" in value && {
    policy: null,
    decision: null,
    governed: null,
    evidence: null,
    amount: null,
  };
  return Object.freeze({ ...absent, ...Object.fromEntries(entries), shard: 3 });
}

export function sharedVariants<S extends Shape>(shop: Workshop<S>): Variant<S>[] {
  return [
    shop.variant("over-a-wire", overAWire),
    shop.variant("rows-as-sql-gives-them", (sound) =>
      everyMethod(sound, async (call, args) => embellished(await call(...args))),
    ),
  ];
}
