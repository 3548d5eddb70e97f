const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** A text's words: after NFKC and lower-casing, each run of letters, digits and marks. */
export function tokenize(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

/** Every backend stores it unchanged. Postgres refuses U+0000; UTF-8 has no lone surrogate. */
export function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes("\0");
}

/** Orders as UTF-8 bytes do, and so as SQL's binary collations do. `<` orders by UTF-16 unit. */
export function compareCodePoints(a: string, b: string): number {
  if (a === b) return 0;
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = (a.codePointAt(at) as number) - (b.codePointAt(at) as number);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
