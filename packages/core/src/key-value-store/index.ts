export { type KeyValueEntry, type KeyValueStore, keyValueStoreMethods } from "./port.js";
