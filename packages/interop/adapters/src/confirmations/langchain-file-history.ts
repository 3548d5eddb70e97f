import { FileSystemChatMessageHistory } from "@langchain/community/stores/message/file_system";
import { finding, scratchDir } from "../../../shared/src/finding.js";

const open = (sessionId: string): FileSystemChatMessageHistory =>
  new FileSystemChatMessageHistory({ sessionId, filePath: `${scratchDir()}/history.json` });

export const findings = [
  finding(
    [
      "LOG-03/one-conversation",
      "LOG-03/single-messages",
      "PRB-07/concurrent-neighbours",
      "PRB-07/concurrent-equal-writes",
      "LIN-01/one-handle",
    ],
    "Of concurrent appends to one conversation, one survives.",
    async () => {
      const history = open("race");
      await history.getMessages();
      await Promise.all([..."abcde"].map((text) => history.addUserMessage(text)));
      return (await history.getMessages()).length === 1;
    },
  ),
  finding(
    ["PRB-01/id-lookalikes"],
    "A session with the id `__proto__` is not listed or saved.",
    async () => {
      const history = open("__proto__");
      await history.addUserMessage("text");
      return !(await history.getAllSessions()).some(({ id }) => id === "__proto__");
    },
  ),
];
