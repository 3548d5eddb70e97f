export {
  type Episode,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  episodeStoreMethods,
  type StoredEpisode,
} from "./port.js";
export { distinctWords, episodeId, selectEpisodes } from "./selection.js";
