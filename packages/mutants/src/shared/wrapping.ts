import type { BaseContext, Fixture, Shape } from "@portproof/kit";
import { withHandles } from "@portproof/kit/internal";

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
  return withHandles(fixture, async (adapter, context) => {
    const around = await aroundFor(context);
    return new Proxy(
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
  });
}
