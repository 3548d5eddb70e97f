import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

/** The folder that holds `program`. Its `packages` are installed from conda-forge on first use. */
export function programsOf(
  name: string,
  program: string,
  packages: string[],
  orElse: string,
): string {
  const prefix =
    process.env[`PORTPROOF_${name.toUpperCase()}_PREFIX`] ?? `/var/tmp/portproof-${name}`;
  if (!existsSync(`${prefix}/bin/${program}`)) {
    const args = ["create", "-yq", "-p", prefix, "-c", "conda-forge", ...packages];
    const { status, error, stderr } = spawnSync("micromamba", args);
    if (error) throw new Error(`Install micromamba, or ${orElse}.`);
    if (status !== 0)
      throw new Error(`micromamba did not install ${program}. Mend that, or ${orElse}.\n${stderr}`);
  }
  return `${prefix}/bin`;
}
