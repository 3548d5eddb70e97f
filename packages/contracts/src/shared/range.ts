export { range } from "@portproof/probes";
