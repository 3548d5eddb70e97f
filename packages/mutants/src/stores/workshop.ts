import type { BaseContext, Fixture, Shape, Variant } from "@portproof/kit";
import { type MutantBuilder, mutantBuilder, perNamespace } from "../shared/building.js";
import { roundTrip } from "../shared/faults.js";

/** The methods that differ from a sound store's. It is called once per handle. */
export type Alteration<Port> = (sound: Port, context: BaseContext) => Partial<Port>;

export interface Workshop<S extends Shape> {
  fixture(alter?: Alteration<S["adapter"]>): Fixture<S>;
  mutant: MutantBuilder<S, [alter: Alteration<S["adapter"]>]>;
  variant(name: string, alter: Alteration<S["adapter"]>, settings?: object): Variant<S>;
}

type Method = (...args: unknown[]) => Promise<unknown>;
type Around = (call: Method, args: unknown[], name: string) => Promise<unknown>;

/** Every method of a class instance, each going through `around`. */
export function everyMethod<Port extends object>(sound: Port, around: Around): Port {
  const methods = sound as Record<string, Method>;
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(sound));
  const entries = names
    .filter((name) => name !== "constructor" && typeof methods[name] === "function")
    .map((name) => {
      const call = (methods[name] as Method).bind(sound);
      return [name, async (...args: unknown[]) => around(call, args, name)];
    });
  return Object.fromEntries(entries) as Port;
}

export function altered<Port extends object>(sound: Port, changes: Partial<Port>): Port {
  return { ...sound, ...everyMethod(sound, (call, args) => call(...args)), ...changes };
}

/** Fixture members, each of which is given the sound store in place of a handle on it. */
type Hooks<Port> = Record<string, (sound: Port, ...args: never[]) => unknown>;

/** Builds specimens by altering a sound in-memory store, which stands for the shared backend. */
export function workshop<S extends Shape>(
  makeSound: (context: BaseContext) => S["adapter"],
  capabilities: Partial<S["capabilities"]>,
  hooks: Hooks<S["adapter"]> = {},
): Workshop<S> {
  const behind = new WeakMap<object, S["adapter"]>();
  const members = Object.entries(hooks).map(([name, hook]) => [
    name,
    (handle: object, ...args: never[]) => hook(behind.get(handle) as S["adapter"], ...args),
  ]);
  const fixture = (alter: Alteration<S["adapter"]> = () => ({})): Fixture<S> => {
    const backendOf = perNamespace(makeSound);
    const open = (context: BaseContext): S["adapter"] => {
      const sound = backendOf(context);
      const handle = altered(sound, alter(sound, context));
      behind.set(handle, sound);
      return handle;
    };
    return {
      ...Object.fromEntries(members),
      create: open,
      reopen: open,
      capabilities,
      timeoutMs: 60_000,
    } as Fixture<S>;
  };
  return {
    fixture,
    mutant: mutantBuilder<S>()(fixture),
    variant: (name, alter, settings) => ({ name, fixture: { ...fixture(alter), ...settings } }),
  };
}

/** Runs calls one after another, as a lock within one process does. */
export function queue(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** A deep copy in which each string has been through `change`. */
export function withTexts<T>(value: T, change: (text: string) => unknown): T {
  const json = JSON.stringify(value);
  if (json === undefined) return value;
  return JSON.parse(json, (_, inner) => (typeof inner === "string" ? change(inner) : inner));
}

export function parsedIfJson(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** A correct store behind a wire: calls overtake each other, and errors are plain objects. */
export function overAWire<Port extends object>(sound: Port): Port {
  let calls = 0;
  return everyMethod(sound, async (call, args) => {
    const sent = structuredClone(args);
    for (let trips = 3 - (calls++ % 3); trips > 0; trips--) await roundTrip();
    const answer = await call(...sent).catch(({ code, field, message }) => {
      throw Object.assign(new Error(message), { code, field });
    });
    await roundTrip();
    return answer ?? null;
  });
}
