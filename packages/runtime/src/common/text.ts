/** For comparing without case. Lower-casing alone spells a Greek sigma by its place in the word. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase();
}

export function firstCodePoints(text: string, count: number): string {
  return [...text.slice(0, 2 * count)].slice(0, count).join("");
}
