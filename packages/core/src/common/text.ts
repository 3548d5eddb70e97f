const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** A text's words: after NFKC and lower-casing, each run of letters, digits and marks. */
export function tokenize(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

// Surrogates stand for code points above U+FFFF, so they must sort after U+E000..U+FFFF.
function codePointRank(unit: number): number {
  if (unit < 0xd800) return unit;
  return unit < 0xe000 ? unit + 0x2000 : unit - 0x800;
}

/** Orders as UTF-8 bytes do, and so as SQL's binary collations do. `<` orders by UTF-16 unit. */
export function compareCodePoints(a: string, b: string): number {
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const [left, right] = [a.charCodeAt(at), b.charCodeAt(at)];
    if (left !== right) return codePointRank(left) - codePointRank(right);
  }
  return a.length - b.length;
}
