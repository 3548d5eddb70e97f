import {
  type CaseDefinition,
  type Check,
  type Rule,
  type RuleDefinition,
  rule,
  type Shape,
} from "@portproof/kit";
import { mapValues } from "./collections.js";

export type Around = (
  call: (args: unknown[]) => Promise<unknown>,
  args: unknown[],
) => Promise<unknown>;

/** A stand-in for `target` whose method calls go through `around`. */
export function intercept<T extends object>(target: T, around: Around): T {
  return new Proxy({} as T, {
    get(_, key) {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => around(async (given) => member.apply(target, given), args);
    },
  });
}

/** A `t` whose handles await the fixture's `settle` after every call. */
export function settling<S extends Shape>(t: Check<S>): Check<S> {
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

/** As `rule`, but each case is `settling`, so that none forgets to. */
export function storeRule<S extends Shape>(definition: RuleDefinition<S>): Rule<S> {
  const cases = mapValues(definition.cases, (given): CaseDefinition<S> => {
    const own = typeof given === "function" ? { check: given } : given;
    return { ...own, check: (t) => own.check(settling(t)) };
  });
  return rule({ ...definition, cases });
}
