export {
  messagesToAppend,
  type SessionAppendOptions,
  type SessionLoadOptions,
  type SessionMessage,
  type SessionStore,
  type SessionSummary,
  sessionPosition,
  sessionStoreMethods,
} from "./port.js";
