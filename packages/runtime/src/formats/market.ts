import type { BundleReader, BundleWriter } from "@portproof/core";
import { agentsMdReader, agentsMdWriter } from "./agents-md.js";
import { skillReader, skillWriter } from "./skill.js";
import { soulReader, soulWriter } from "./soul.js";

/** The readers of the three formats, which `scan` uses by default. */
export const MARKET_READERS: readonly BundleReader[] = [skillReader, agentsMdReader, soulReader];
/** Their writers. */
export const MARKET_WRITERS: readonly BundleWriter[] = [skillWriter, agentsMdWriter, soulWriter];
