import { FileSystemChatMessageHistory } from "@langchain/community/stores/message/file_system";
import * as messages from "@langchain/core/messages";
import { fromLangChainChatHistory } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain FileSystemChatMessageHistory",
  from: "@langchain/community",
  contract: "message-log",
  fixture: {
    create: ({ tmpDir, namespace }) =>
      fromLangChainChatHistory(
        (sessionId) =>
          new FileSystemChatMessageHistory({
            sessionId,
            userId: namespace,
            filePath: `${tmpDir}/history.json`,
          }),
        messages,
      ),
    capabilities: { parts: true },
  },
};
