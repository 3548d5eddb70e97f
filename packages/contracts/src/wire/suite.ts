export { type WireOptions, wireFixture } from "@portproof/kit";
