/** Beyond these, `parseMif` rejects with `invalid_input`. */
export const MIF_LIMITS = {
  fileBytes: 128 * 1024 * 1024,
  frontMatterBytes: 4 * 1024 * 1024,
  units: 200_000,
} as const;
