export { mongoFilter } from "./mongo.js";
export { llamaIndexFilter, oramaFilter, predicateFilter } from "./objects.js";
export { pgVectorFilter } from "./pgvector.js";
export { libSqlFilter, sqlFilter } from "./sql.js";
export type { FilterTranslator } from "./translator.js";
