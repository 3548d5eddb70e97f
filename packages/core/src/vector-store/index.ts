export { matchesVectorFilter } from "./filter.js";
export {
  VECTOR_LIMITS,
  type VectorFilter,
  type VectorHit,
  type VectorMetadata,
  type VectorQuery,
  type VectorRow,
  type VectorStore,
  type VectorValue,
  vectorStoreMethods,
} from "./port.js";
