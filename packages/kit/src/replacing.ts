import type { Context, Fixture, Shape } from "./fixture.js";

type Member = (...args: unknown[]) => unknown;

/** The fixture, with a handle in front of each adapter. Its other members still get the adapter. */
export function withHandles<S extends Shape>(
  fixture: Fixture<S>,
  handleOn: (adapter: S["adapter"], context: Context<S>) => object | Promise<object>,
): Fixture<S> {
  const behind = new WeakMap<object, object>();
  const opening =
    (open: Member) =>
    async (context: Context<S>): Promise<object> => {
      const adapter = (await open.call(fixture, context)) as S["adapter"];
      const handle = await handleOn(adapter, context);
      behind.set(handle, adapter);
      return handle;
    };
  const unwrapping =
    (member: Member): Member =>
    (...args) =>
      member.apply(
        fixture,
        args.map((one) => behind.get(one as object) ?? one),
      );
  const members = Object.entries(fixture).map(([name, member]) => {
    if (typeof member !== "function") return [name, member];
    return [name, (["create", "reopen"].includes(name) ? opening : unwrapping)(member as Member)];
  });
  return Object.fromEntries(members);
}

/**
 * The fixture, with some methods of each adapter replaced. `replace` is called once per handle,
 * with the sound adapter, which is also what `dispose` and the other members get.
 */
export function replacing<S extends Shape>(
  fixture: Fixture<S>,
  replace: (sound: S["adapter"], context: Context<S>) => Partial<S["adapter"]>,
): Fixture<S> {
  return withHandles(fixture, (sound, context) => {
    const replaced = replace(sound, context);
    const get = (_: object, key: string | symbol): unknown => {
      const owner = Object.hasOwn(replaced, key) ? replaced : sound;
      const member: unknown = Reflect.get(owner, key);
      return typeof member === "function" ? member.bind(owner) : member;
    };
    return new Proxy({}, { get, has: (_, key) => key in replaced || key in sound });
  });
}
