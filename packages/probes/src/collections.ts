/** `[0, 1, …, count - 1]` */
export function range(count: number): number[] {
  // Array.from with a callback is many times slower.
  const numbers: number[] = [];
  for (let at = 0; at < count; at++) numbers.push(at);
  return numbers;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, one]) => [name, map(one, name)]));
}
