export { createEraser, type EraserOptions } from "./eraser.js";
export { searchIndexSurface } from "./search-surface.js";
