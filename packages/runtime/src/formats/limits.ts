const MIB = 1024 * 1024;

/** What is past a limit gets a diagnostic that names it, and is not read. */
export const FORMAT_LIMITS = {
  fileBytes: 32 * MIB,
  bundleBytes: 128 * MIB,
  /** Files and folders together. */
  bundleFiles: 10_000,
  /** Levels of folders below the one that is scanned. */
  folderDepth: 64,
  /** Of one frontmatter block or one JSON manifest. */
  dataBytes: MIB / 4,
  /** Levels of mappings and lists in one of those. */
  dataDepth: 32,
  /** What the aliases of one frontmatter block stand for: 1 per value, plus its characters. */
  aliasExpansion: 250_000,
} as const;
