export { expectTrueFields, type Refusal } from "@portproof/probes";
