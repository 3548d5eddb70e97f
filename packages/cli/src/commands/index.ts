import type { Command } from "commander";
import { listCommand } from "./list.js";
import { runCommand } from "./run.js";

export const commands: (() => Command)[] = [listCommand, runCommand];
