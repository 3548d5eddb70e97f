import {
  type CaseDefinition,
  type Check,
  type Rule,
  type RuleDefinition,
  rule,
  type Shape,
} from "@portproof/kit";

export type Cases<S extends Shape> = RuleDefinition<S>["cases"];

/** A stand-in for `target` whose method calls go through `around`. */
export function intercept<T extends object>(
  target: T,
  around: (call: (args: unknown[]) => Promise<unknown>, args: unknown[]) => Promise<unknown>,
): T {
  return new Proxy({} as T, {
    get(_, key) {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => around(async (given) => member.apply(target, given), args);
    },
  });
}

function settling<S extends Shape>(t: Check<S>): Check<S> {
  if (!t.fixture.settle) return t;
  const handles = new Map<object, S["adapter"]>();
  const inner = (store: S["adapter"]): S["adapter"] => handles.get(store) ?? store;
  const wrap = (handle: S["adapter"]): S["adapter"] => {
    const store = intercept(handle, (call, args) => call(args).finally(() => t.settle(handle)));
    handles.set(store, handle);
    return store;
  };
  return {
    ...t,
    create: async (supplies) => wrap(await t.create(supplies)),
    reopen: async (store, supplies) => wrap(await t.reopen(inner(store), supplies)),
    dispose: (store) => t.dispose(inner(store)),
    settle: (store) => t.settle(inner(store)),
    unwrap: (store) => t.unwrap(inner(store)),
  };
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, one]) => [name, map(one, name)]));
}

/** As `rule`, but the fixture's `settle` is awaited after every call, so that no case forgets it. */
export function storeRule<S extends Shape>(definition: RuleDefinition<S>): Rule<S> {
  const cases = mapValues(definition.cases, (given): CaseDefinition<S> => {
    const own = typeof given === "function" ? { check: given } : given;
    return { ...own, check: (t) => own.check(settling(t)) };
  });
  return rule({ ...definition, cases });
}
