export {
  type SessionAppendOptions,
  type SessionLoadOptions,
  type SessionMessage,
  type SessionStore,
  type SessionSummary,
  sessionStoreMethods,
} from "./port.js";
