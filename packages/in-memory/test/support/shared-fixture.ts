/** A fixture whose `reopen` gives the same object, which is all that reopening means in memory. */
export function sharedFixture(make) {
  const stores = new Map();
  return {
    create(context) {
      stores.set(context.namespace, make(context));
      context.defer(() => stores.delete(context.namespace));
      return stores.get(context.namespace);
    },
    reopen: ({ namespace }) => stores.get(namespace),
    timeoutMs: 60_000,
  };
}
