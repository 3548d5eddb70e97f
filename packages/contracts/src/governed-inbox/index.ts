export { governedInboxContract } from "./contract.js";
