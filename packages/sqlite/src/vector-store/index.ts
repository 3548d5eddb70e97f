export { SqliteVectorStore, type SqliteVectorStoreOptions } from "./store.js";
