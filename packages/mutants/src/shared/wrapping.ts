import type { BaseContext, Fixture, Shape } from "@portproof/kit";

export type Method = (...args: unknown[]) => Promise<unknown>;
export type Around = (call: Method, args: unknown[], name: string) => unknown;

/**
 * Any fixture, with each method call going through what `aroundFor` gives for the handle. The
 * fixture's other members are handed the adapter that it made.
 */
export function wrapping<S extends Shape>(
  fixture: Fixture<S>,
  aroundFor: (context: BaseContext) => Around | Promise<Around>,
): Fixture<S> {
  const behind = new WeakMap<object, object>();
  const standIn = (adapter: object, around: Around): object =>
    new Proxy(
      {},
      {
        has: (_, key) => key in adapter,
        get(_, key) {
          const member: unknown = Reflect.get(adapter, key);
          if (typeof member !== "function" || typeof key !== "string") return member;
          return (...args: unknown[]) => around(member.bind(adapter), args, key);
        },
      },
    );
  const members = Object.entries(fixture).map(([name, member]) => {
    if (typeof member !== "function") return [name, member];
    if (name !== "create" && name !== "reopen") {
      return [name, (...args: object[]) => member(...args.map((one) => behind.get(one) ?? one))];
    }
    const open = async (context: BaseContext): Promise<object> => {
      const adapter = await member(context);
      const handle = standIn(adapter, await aroundFor(context));
      behind.set(handle, adapter);
      return handle;
    };
    return [name, open];
  });
  return Object.fromEntries(members);
}
