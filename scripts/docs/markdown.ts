/** One line of text, in which `<` outside code would start a tag. */
export function inline(text: string): string {
  const escaped = text.replace(/`[^`]*`|[<*]/g, (match) =>
    match.length > 1 ? match : `\\${match}`,
  );
  return escaped.replaceAll("\n", " ");
}

/** A doc comment's paragraphs and lists, each paragraph or item on one line. */
export function blocksOf(comment: string): string[] {
  return comment.split(/\n\s*\n/).map((block) =>
    block
      .split(/\n(?=- )/)
      .map((item) => inline(item.replace(/\n +/g, "\n")))
      .join("\n"),
  );
}

/** One block, or none if there is no row. */
export function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const cell = (text: string): string => inline(text).replaceAll("|", "\\|");
  const lines = [head, head.map(() => "---"), ...rows].map(
    (row) => `| ${row.map(cell).join(" | ")} |`,
  );
  return [lines.join("\n")];
}
