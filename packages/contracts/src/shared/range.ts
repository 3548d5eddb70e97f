/** `[0, 1, …, count - 1]` */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}
