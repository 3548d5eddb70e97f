import type { BundleReader, BundleWriter } from "@portproof/core";
import { agentsMdReader, agentsMdWriter } from "./agents-md.js";
import { skillReader, skillWriter } from "./skill.js";
import { soulReader, soulWriter } from "./soul.js";

export const MARKET_READERS: readonly BundleReader[] = [skillReader, agentsMdReader, soulReader];
export const MARKET_WRITERS: readonly BundleWriter[] = [skillWriter, agentsMdWriter, soulWriter];
