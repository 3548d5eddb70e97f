export { fromMif, toMif } from "./convert.js";
export { toMifJsonLd } from "./json-ld.js";
export { MIF_LIMITS } from "./limits.js";
export { toMifMarkdown } from "./markdown.js";
export { parseMif } from "./parse.js";
export type { MifUnit } from "./unit.js";
