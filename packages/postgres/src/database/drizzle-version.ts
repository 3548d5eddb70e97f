import { PortError } from "@portproof/core";
import { npmVersion } from "drizzle-orm/version";

/** Any version installs beside portproof, since most users never load these adapters. */
export function requireDrizzle(version: string = npmVersion): void {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 0 || minor >= 44) return;
  throw new PortError(
    "unsupported",
    `portproof's Postgres adapters need drizzle-orm 0.44 or later, and ${version} is installed.`,
  );
}
