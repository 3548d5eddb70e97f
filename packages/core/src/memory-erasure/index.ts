export { type CopySurface, copySurfaceMethods, type ErasureSelector } from "./surface.js";
