export { agentsMdReader, agentsMdWriter } from "./agents-md.js";
export { FORMAT_LIMITS } from "./limits.js";
export type { MarkdownFile } from "./markdown.js";
export { MARKET_READERS, MARKET_WRITERS } from "./market.js";
export { scan } from "./scan.js";
export type { ScannedBundle, ScanProblem, ScanResult } from "./scan-result.js";
export { type SkillFields, skillFields, skillReader, skillWriter } from "./skill.js";
export { type SoulSpec, soulReader, soulWriter } from "./soul.js";
export { writeBundle } from "./write-bundle.js";
