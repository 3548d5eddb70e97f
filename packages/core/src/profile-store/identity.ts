export const IDENTITY = "identity.";

/** Whatever its case, width, spaces or invisible characters. */
export function isIdentityKey(key: string): boolean {
  return key
    .normalize("NFKC")
    .replace(/[\s\p{C}]/gu, "")
    .toLowerCase()
    .startsWith(IDENTITY);
}
