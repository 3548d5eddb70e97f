import picocolors from "picocolors";

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

// picocolors would also colour a pipe whenever CI is set.
export const colors = picocolors.createColors(
  picocolors.isColorSupported && (process.stdout.isTTY === true || "FORCE_COLOR" in process.env),
);

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: object): void {
  print(JSON.stringify(value, null, 2));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
