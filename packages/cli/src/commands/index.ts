import type { Command } from "commander";
import { crashCommand } from "./crash.js";
import { initCommand } from "./init.js";
import { knownFailuresCommand } from "./known-failures.js";
import { listCommand } from "./list.js";
import { probeCommand } from "./probe.js";
import { roundtripCommand } from "./roundtrip.js";
import { runCommand } from "./run.js";
import { schemaCommand } from "./schema.js";
import { vectorsCommand } from "./vectors.js";

export const commands: (() => Command)[] = [
  crashCommand,
  initCommand,
  knownFailuresCommand,
  listCommand,
  probeCommand,
  roundtripCommand,
  runCommand,
  schemaCommand,
  vectorsCommand,
];
