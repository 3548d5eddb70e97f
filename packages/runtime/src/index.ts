export * from "./composition/index.js";
export * from "./display/index.js";
export * from "./erasure/index.js";
export * from "./fallback/index.js";
export * from "./formats/index.js";
export * from "./prompt/index.js";
export * from "./tenancy/index.js";
