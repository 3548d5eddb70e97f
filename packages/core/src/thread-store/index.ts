export type {
  MessageQuery,
  ThreadMessage,
  ThreadPage,
  ThreadPaging,
  ThreadRecord,
  ThreadResource,
  ThreadStore,
} from "./port.js";
export { threadStoreMethods } from "./schemas.js";
