export { HashEmbedder } from "./hash-embedder.js";
export { type EmbeddingPort, type EmbeddingSpace, embeddingMethods, type Vector } from "./port.js";
