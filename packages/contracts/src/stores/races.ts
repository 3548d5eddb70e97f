export { onOneHandle, onTwoHandles, RACERS, type Race, ROUNDS, together } from "@portproof/probes";
