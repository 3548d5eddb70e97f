export {
  type AccessEvent,
  type AccessEvents,
  accessEventPosition,
  accessEventsMethods,
  type DerivedWrite,
  type ErasableEpisodes,
  type ErasableProfile,
  type Eraser,
  type ErasureReport,
  type ErasureWatermarks,
  eraserMethods,
  erasureWatermarksMethods,
} from "./port.js";
export {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  type Purgeable,
} from "./surface.js";
export { episodeTargets, refuseIfErased, watermarkTargets, writeTargets } from "./watermarks.js";
