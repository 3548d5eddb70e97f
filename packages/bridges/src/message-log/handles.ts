/** These frameworks have an object per conversation, and some keep the messages in it. */
export function oncePerId<Handle>(open: (id: string) => Handle): (id: string) => Handle {
  const handles = new Map<string, Handle>();
  return (id) => {
    if (!handles.has(id)) handles.set(id, open(id));
    return handles.get(id) as Handle;
  };
}

/** Without the fields that are `undefined` or `null`. */
export function present<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as T;
}
