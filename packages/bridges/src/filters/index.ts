export {
  type FilterTranslator,
  llamaIndexFilter,
  mongoFilter,
  oramaFilter,
  predicateFilter,
} from "./objects.js";
export { pgVectorFilter } from "./pgvector.js";
export { libSqlFilter, sqlFilter } from "./sql.js";
