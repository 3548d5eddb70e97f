export * from "./embedding/suite.js";
