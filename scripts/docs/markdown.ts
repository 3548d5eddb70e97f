/** One line of text, in which `<` outside code would start a tag. */
export function inline(text: string): string {
  const escaped = text.replace(/`[^`]*`|[<*]/g, (match) =>
    match.length > 1 ? match : `\\${match}`,
  );
  return escaped.replaceAll("\n", " ");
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
