import type { Context, Fixture, Shape } from "./fixture.js";

type Member = (...args: unknown[]) => unknown;

/**
 * The fixture, with some methods of each adapter replaced. `replace` is called once per handle,
 * with the sound adapter, which is also what `dispose` and the other members get.
 */
export function replacing<S extends Shape>(
  fixture: Fixture<S>,
  replace: (sound: S["adapter"], context: Context<S>) => Partial<S["adapter"]>,
): Fixture<S> {
  const behind = new WeakMap<object, object>();
  const opening =
    (open: Member) =>
    async (context: Context<S>): Promise<object> => {
      const sound = (await open.call(fixture, context)) as S["adapter"];
      const replaced = replace(sound, context);
      const get = (_: object, key: string | symbol): unknown => {
        const owner = Object.hasOwn(replaced, key) ? replaced : sound;
        const member: unknown = Reflect.get(owner, key);
        return typeof member === "function" ? member.bind(owner) : member;
      };
      const handle = new Proxy({}, { get, has: (_, key) => key in replaced || key in sound });
      behind.set(handle, sound);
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
