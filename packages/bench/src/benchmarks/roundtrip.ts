import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Figure, growth } from "../figure.js";

const CLI = fileURLToPath(new URL("../../../cli/src/cli.ts", import.meta.url));
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const BODY = "Ask which harbour is meant, and then read its table.\n".repeat(100);

/** Each skill has three files, 11 kB together. */
function plantSkills(root: string, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const folder = join(root, `skill-${at}`);
    mkdirSync(join(folder, "references"), { recursive: true });
    const frontmatter = `name: skill-${at}\ndescription: >\n  Reads table ${at}.\nmetadata:\n  version: "1.0"\n`;
    writeFileSync(join(folder, "SKILL.md"), `---\n${frontmatter}---\n${BODY}`);
    writeFileSync(join(folder, "references/guide.md"), BODY);
    writeFileSync(join(folder, "run.sh"), "#!/bin/sh\n", { mode: 0o755 });
  }
}

/** The whole command, from source, with its start-up. */
function roundtrip(root: string, count: number): { seconds: number; peakMb: number } {
  const args = ["--import", "tsx", "--import", REPORT_PEAK, CLI, "roundtrip", root, "--json"];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1_000;
  if (status !== 0 || JSON.parse(stdout).bundles.length !== count)
    throw new Error(`roundtrip failed: ${stderr}`);
  return { seconds, peakMb: Number(stderr) / 1_024 };
}

export async function measure(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), "portproof-bench-"));
  try {
    plantSkills(root, 0, 1_000);
    // Fills tsx's cache, which would otherwise flatter the ratios.
    execFileSync(process.execPath, ["--import", "tsx", CLI, "roundtrip", join(root, "skill-0")]);
    const small = roundtrip(root, 1_000);
    plantSkills(root, 1_000, 10_000);
    const large = roundtrip(root, 10_000);
    return [
      { name: "1,000 bundles", measured: small.seconds, unit: "s" },
      growth(12, "ten times the bundles, time", [small.seconds, large.seconds], "s"),
      growth(2, "ten times the bundles, peak memory", [small.peakMb, large.peakMb], "MB"),
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
