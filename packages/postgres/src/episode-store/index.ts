export { episodeStoreMigrations } from "./schema.js";
export { PostgresEpisodeStore } from "./store.js";
