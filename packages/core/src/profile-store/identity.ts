export const IDENTITY = "identity.";

/**
 * Whether a key starts with `identity.`, whatever its case, width, spaces or invisible characters.
 */
export function isIdentityKey(key: string): boolean {
  return key
    .normalize("NFKC")
    .replace(/[\s\p{C}]/gu, "")
    .toLowerCase()
    .startsWith(IDENTITY);
}
