// For portproof's own packages. Nothing here is promised to stay.
export { TableUnderKills } from "./operations/kills.js";
