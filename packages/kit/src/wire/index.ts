export { type WireOptions, wireFixture } from "./fixture.js";
