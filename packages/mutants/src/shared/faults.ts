/** Lets every other pending call run, as a round trip to a backend would. */
export function roundTrip(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A plain error with a `code`, which is all that a contract may ask of an adapter. */
export function codedError(code: string, message: string = code): Error {
  return Object.assign(new Error(message), { code });
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
