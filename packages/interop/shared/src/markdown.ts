/** The way to packages/interop from a page in docs/findings. */
export const INTEROP = "../../packages/interop";

export function table(head: string[], rows: unknown[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
