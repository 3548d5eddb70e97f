export { expectInvalid } from "@portproof/probes";
