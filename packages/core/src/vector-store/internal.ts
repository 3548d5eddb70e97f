export { CosineVectorStore, refuseOtherOptions, type VectorCollection } from "./cosine-store.js";
export { stepsOf } from "./filter.js";
export * from "./storage.js";
