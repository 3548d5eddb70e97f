/** Is given each call, and must make it with `invoke`. */
type Around = (name: string, args: unknown[], invoke: () => unknown) => unknown;

/** A proxy of `target` whose method calls go through `around`. */
export function standIn<T extends object>(label: string, target: T, around: Around): T {
  const call = (name: string, method: unknown, self: unknown, args: unknown[]): unknown =>
    around(name, args, () => Reflect.apply(method as () => unknown, self, args));
  // A proxy of the target itself could not wrap the methods of a frozen adapter.
  const blank = typeof target === "function" ? () => {} : {};
  return new Proxy(blank as T, {
    apply: (_, self, args) => call(label || "call", target, self, args),
    get: (_, key) => {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== "function" || key === "constructor") return member;
      const name = label ? `${label}.${String(key)}` : String(key);
      return (...args: unknown[]) => call(name, member, target, args);
    },
    has: (_, key) => key in target,
    getPrototypeOf: () => Reflect.getPrototypeOf(target),
    ownKeys: () => Reflect.ownKeys(target),
    getOwnPropertyDescriptor: (_, key) => {
      const descriptor = Reflect.getOwnPropertyDescriptor(target, key);
      return descriptor && { ...descriptor, configurable: true };
    },
  });
}
