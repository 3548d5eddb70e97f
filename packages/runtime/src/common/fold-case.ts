/** For comparing without case. Lower-casing alone spells a Greek sigma by its place in the word. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase();
}
