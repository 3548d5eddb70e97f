export { createEraser } from "./eraser.js";
export { type MemoryPlace, memorySurface } from "./memory-surface.js";
export type { EraserOptions } from "./parts.js";
export { searchIndexSurface } from "./search-surface.js";
