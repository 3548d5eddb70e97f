export { type WireOptions, wireFixture } from "./fixture.js";
export { wireSchema } from "./schema.js";
