export { InMemoryGovernanceSubject } from "./subject.js";
