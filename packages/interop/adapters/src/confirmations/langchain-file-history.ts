import { FileSystemChatMessageHistory } from "@langchain/community/stores/message/file_system";
import { HumanMessage } from "@langchain/core/messages";
import { finding, scratchDir } from "../finding.js";

const open = (sessionId: string): FileSystemChatMessageHistory =>
  new FileSystemChatMessageHistory({ sessionId, filePath: `${scratchDir()}/history.json` });

export const findings = [
  finding(
    ["LOG-03/one-conversation", "LIN-01/one-handle"],
    "Of concurrent appends to one conversation, one survives.",
    async () => {
      const history = open("race");
      await history.getMessages();
      await Promise.all([..."abcde"].map((text) => history.addUserMessage(text)));
      return (await history.getMessages()).length === 1;
    },
  ),
  finding(
    ["LOG-02/json-keys"],
    "A key named `__proto__` in a content part is dropped.",
    async () => {
      const history = open("keys");
      await history.addMessage(
        new HumanMessage({ content: JSON.parse('[{"type":"data","value":{"__proto__":1}}]') }),
      );
      return !JSON.stringify((await history.getMessages())[0]?.content).includes("__proto__");
    },
  ),
];
