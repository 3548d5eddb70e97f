import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A known failure, with a few lines that show it on the adapter alone. */
export interface Finding {
  cases: string[];
  reason: string;
  /** True while the adapter behaves so. It uses nothing of portproof. */
  shows(): Promise<boolean>;
}

export function finding(cases: string[], reason: string, shows: Finding["shows"]): Finding {
  return { cases, reason, shows };
}

export function rejects(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => false,
    () => true,
  );
}

export function scratchDir(): string {
  const path = mkdtempSync(join(tmpdir(), "interop-"));
  process.on("exit", () => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Whether some of five set-ups of one name fail when they are made at once. Luck gets 20 rounds. */
export async function collides(setUp: (name: string) => Promise<unknown>): Promise<boolean> {
  for (let round = 0; round < 20; round++) {
    const refused = await Promise.all([1, 2, 3, 4, 5].map(() => rejects(setUp(`round${round}`))));
    if (refused.includes(true) && refused.includes(false)) return true;
  }
  return false;
}
