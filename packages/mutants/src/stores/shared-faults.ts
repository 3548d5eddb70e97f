import type { Page, PageOptions, Scope } from "@portproof/core";
import type { Mutant, Shape } from "@portproof/kit";
import { codedError, roundTrip } from "../shared/faults.js";
import { cursorMutant, idLimitMutants } from "./limit-faults.js";
import { everyMethod, parsedIfJson, type Workshop, withTexts } from "./workshop.js";

const isScope = (value: unknown): value is Scope =>
  typeof Object(value).org === "string" && typeof Object(value).uid === "string";
const ISO_TIME = /^\d{4}-\d\d-\d\dT/;

/** The mistakes that any store can make: STO-01, 02, 04, 07 and 08. `reads` names its reads. */
export function everyStoreMutants<S extends Shape>(
  shop: Workshop<S>,
  reads: readonly string[],
): Mutant<S>[] {
  const { mutant } = shop;
  const keyed = (name: string, mistake: string, keyOf: (scope: Scope) => Scope): Mutant<S> =>
    mutant("STO-01", name, mistake, (sound) =>
      everyMethod(sound, (call, [first, ...rest]) =>
        call(isScope(first) ? keyOf(first) : first, ...rest),
      ),
    );
  const caching = (copy: (answer: unknown) => unknown) => (sound: S["adapter"]) => {
    const cache = new Map<string, unknown>();
    return everyMethod(sound, async (call, args, name) => {
      if (!reads.includes(name)) return call(...args).finally(() => cache.clear());
      const key = JSON.stringify([name, args]);
      if (!cache.has(key)) cache.set(key, await call(...args));
      return copy(cache.get(key));
    });
  };
  const failing = (name: string, mistake: string, change: (error: Error) => Error): Mutant<S> =>
    mutant("STO-04", name, mistake, (sound) =>
      everyMethod(sound, (call, args) =>
        call(...args).catch((error) => Promise.reject(change(error))),
      ),
    );
  return [
    keyed("key-without-uid", "keys rows by org alone", ({ org }) => ({ org, uid: "-" })),
    keyed("key-without-org", "keys rows by uid alone", ({ uid }) => ({ org: "-", uid })),
    keyed("joined-scope", "joins org and uid with a colon", ({ org, uid }) => ({
      org: `${org}:${uid}`,
      uid: "-",
    })),
    keyed("scope-without-case", "compares scopes without case", (scope) =>
      withTexts(scope, (id) => id.toLowerCase()),
    ),
    keyed(
      "scope-as-pattern",
      "matches the uid with LIKE, where `_` stands for `-` too",
      ({ org, uid }) => ({ org, uid: uid.replaceAll("_", "-") }),
    ),
    mutant(
      "STO-02",
      "reads-arguments-late",
      "waits for a connection before it reads its arguments",
      (sound) => everyMethod(sound, (call, args) => roundTrip().then(() => call(...args))),
    ),
    mutant(
      "STO-02",
      "hands-out-cache",
      "returns the objects that its cache holds",
      caching((answer) => answer),
    ),
    mutant("STO-02", "stamps-argument", "keeps its own key on the caller's scope object", (sound) =>
      everyMethod(sound, (call, args) => {
        if (isScope(args[0]))
          Reflect.set(args[0], "key", JSON.stringify([args[0].org, args[0].uid]));
        return call(...args);
      }),
    ),
    failing(
      "untyped-errors",
      "throws errors that have no code",
      ({ message }) => new Error(message),
    ),
    failing("errors-without-field", "does not say which field is invalid", (error) =>
      codedError(Object(error).code),
    ),
    failing("message-as-field", "puts its whole message into `field`", (error) =>
      Object.assign(error, { field: error.message }),
    ),
    ...idLimitMutants(shop),
    mutant("STO-04", "default-user", "takes a missing uid for a default user", (sound) =>
      everyMethod(sound, (call, [first, ...rest]) =>
        call(Object(first).org ? { uid: "default", ...(first as object) } : first, ...rest),
      ),
    ),
    mutant(
      "STO-07",
      "made-on-first-write",
      "creates its table on the first write, so an earlier read fails",
      (sound) => {
        let exists = false;
        return everyMethod(sound, (call, args, name) => {
          exists ||= !reads.includes(name);
          return exists ? call(...args) : Promise.reject(new Error("no such table"));
        });
      },
    ),
    mutant(
      "STO-08",
      "cache-per-handle",
      "caches reads until its own next write",
      caching(structuredClone),
    ),
  ];
}

function rewriting<Port extends object>(
  way: "in" | "out",
  change: (text: string) => unknown,
): (sound: Port) => Port {
  return (sound) =>
    everyMethod(sound, async (call, args) =>
      way === "in"
        ? call(...args.map((one) => withTexts(one, change)))
        : withTexts(await call(...args), change),
    );
}

/** Answers with the texts that are in the caller's objects now, as a store that kept them would. */
function keepingArguments<Port extends object>(sound: Port): Port {
  const holders = new Map<string, () => unknown>();
  const keep = (holder: unknown): void => {
    for (const [key, inner] of typeof holder === "object" ? Object.entries(holder ?? {}) : []) {
      if (typeof inner === "string") holders.set(inner, () => Object(holder)[key]);
      else keep(inner);
    }
  };
  return everyMethod(sound, async (call, args) => {
    const answer = withTexts(await call(...args), (text) => holders.get(text)?.() ?? text);
    args.forEach(keep);
    return answer;
  });
}

/** STO-02, for a store that gives back texts. */
export function keepingMutant<S extends Shape>({ mutant }: Workshop<S>): Mutant<S> {
  return mutant("STO-02", "keeps-arguments", "stores the caller's own objects", keepingArguments);
}

/** STO-02 and STO-03, for a store with content. */
export function contentMutants<S extends Shape>(shop: Workshop<S>): Mutant<S>[] {
  const { mutant } = shop;
  return [
    keepingMutant(shop),
    mutant(
      "STO-03",
      "parses-json-text",
      "parses text that happens to be JSON",
      rewriting("out", parsedIfJson),
    ),
    mutant(
      "STO-03",
      "revives-dates",
      "turns any text that looks like a time into a Date",
      rewriting("out", (text) => (ISO_TIME.test(text) ? new Date(text) : text)),
    ),
  ];
}

/** STO-03, for a port that holds JSON. */
export function nanMutant<S extends Shape>({ mutant }: Workshop<S>): Mutant<S> {
  return mutant(
    "STO-03",
    "nan-becomes-null",
    "passes its input through JSON.stringify before it checks it",
    rewriting("in", (text) => text),
  );
}

/** STO-05, for a port that returns times. */
export function zoneMutant<S extends Shape>({ mutant }: Workshop<S>): Mutant<S> {
  return mutant(
    "STO-05",
    "reads-as-local-time",
    "stores UTC without a zone, and reads it as local time",
    rewriting("out", (text) =>
      ISO_TIME.test(text) ? new Date(text.replace("Z", "")).toISOString() : text,
    ),
  );
}

/** STO-05, for a port that keeps the caller's times. */
export function timeMutants<S extends Shape>(shop: Workshop<S>): Mutant<S>[] {
  const dropping = rewriting<S["adapter"]>("in", (text) =>
    text.replace(/(?<=T[\d:.]+)[+-]\d\d:\d\d$/, "Z"),
  );
  return [
    zoneMutant(shop),
    shop.mutant("STO-05", "drops-offset", "stores a time's digits without its offset", dropping),
  ];
}

/** STO-06, for the list `method`, whose options are argument number `at`. */
export function listMutants<S extends Shape>(
  shop: Workshop<S>,
  method: string,
  at: number,
): Mutant<S>[] {
  type List = (options: PageOptions) => Promise<Page<unknown>>;
  const listing = (
    name: string,
    mistake: string,
    faulty: (list: List, options: PageOptions) => Promise<unknown>,
  ): Mutant<S> =>
    shop.mutant("STO-06", name, mistake, (sound) =>
      everyMethod(sound, (call, args, called) =>
        called === method
          ? faulty(
              (options) => call(...args.slice(0, at), options) as ReturnType<List>,
              args[at] ?? {},
            )
          : call(...args),
      ),
    );
  return [
    listing("zero-is-no-limit", "takes `limit: 0` for the default", (list, options) =>
      list({ ...options, limit: options.limit || 100 }),
    ),
    listing("unbounded-by-default", "has no default limit", (list, options) =>
      list({ limit: 1000, ...options }),
    ),
    listing("clamps-limit", "lowers a large limit to 100 in silence", (list, options) =>
      list({ ...options, limit: Math.min(options.limit ?? 100, 100) }),
    ),
    { ...cursorMutant(shop), breaks: "STO-06" },
  ];
}
