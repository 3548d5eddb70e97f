import { FileSystemChatMessageHistory } from "@langchain/community/stores/message/file_system";
import * as messages from "@langchain/core/messages";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain FileSystemChatMessageHistory",
  from: "@langchain/community",
  contract: "message-log",
  fixture: {
    create({ tmpDir, namespace: userId, defer }) {
      const open = (sessionId: string): FileSystemChatMessageHistory =>
        new FileSystemChatMessageHistory({ sessionId, userId, filePath: `${tmpDir}/history.json` });
      // Every history of the process shares one store, which each append writes out whole.
      defer(() => open("any").clearAllSessions());
      return fromLangChainChatHistory(open, messages);
    },
    skip: { "PRB-04": "Each append writes every message again, so 1,025 take minutes." },
  },
};
