import { answering } from "../../../adapters/src/embedding-service.js";
import { serve } from "../../../language-models/src/confirmations/server.js";
import {
  azureEmbeddings,
  embeddingClient,
  FILE_HISTORY,
  fileHistory,
  postgresHistory,
  voyageEmbeddings,
} from "../families/langchain.js";
import type { Json, Pair } from "../pair.js";

export const historiesAndEmbedders: Pair[] = [
  {
    id: "file-history-session-ids",
    package: "@langchain/community",
    before: "0.3.18",
    after: "0.3.19",
    fault: "FileSystemChatMessageHistory lists sessions without their ids",
    family: fileHistory,
    async show({ load, tmpDir }) {
      const { FileSystemChatMessageHistory } = await load(FILE_HISTORY);
      const history = new FileSystemChatMessageHistory({
        sessionId: "s",
        filePath: `${tmpDir}/h.json`,
      });
      await history.addUserMessage("Hello");
      return (await history.getAllSessions()).map(({ id }: Json) => id);
    },
    gives: ["[null]", '["s"]'],
    catches: { cases: ["PRB-09/reads-in-between"], saying: /id: undefined/ },
  },
  {
    id: "core-custom-role",
    package: "@langchain/core",
    before: "0.2.18",
    after: "0.2.19",
    fault: "A stored message with a custom role cannot be read back",
    family: postgresHistory,
    async show({ load }) {
      const { ChatMessage, mapStoredMessageToChatMessage } = await load("@langchain/core/messages");
      return mapStoredMessageToChatMessage(new ChatMessage("Hello", "critic").toDict()).role;
    },
    gives: ["unexpected type", '"critic"'],
    catches: { cases: ["LOG-07/own-roles"], saying: /unexpected type/ },
  },
  {
    id: "azure-first-vector",
    package: "@langchain/azure-openai",
    before: "0.0.7",
    after: "0.0.8",
    fault: "Only the first vector of each batch is returned",
    family: embeddingClient(azureEmbeddings),
    show: (side) =>
      answering(
        { data: [0, 1].map((index) => ({ index, embedding: [index] })), usage: {} },
        async (url) => (await azureEmbeddings(side, url)).embedDocuments(["a", "b"]),
      ),
    gives: ["[[0]]", "[[0],[1]]"],
    catches: {
      cases: ["EMB-02/input-order"],
      saying: /one vector per text Expected: 12 Actual: 1 /,
    },
  },
  {
    id: "voyage-hidden-error",
    package: "@langchain/community",
    before: "1.1.27",
    after: "1.1.28",
    fault: "VoyageEmbeddings hides the service's error behind a TypeError",
    family: embeddingClient(voyageEmbeddings, { "@langchain/core": "1.5.1" }),
    async show(side) {
      const { url, close } = await serve(
        { format: "chat" },
        { instead: (response) => response.writeHead(401).end('{"detail":"Bad key"}') },
      );
      return (await voyageEmbeddings(side, url)).embedQuery("a").finally(close);
    },
    gives: ["TypeError", "Bad key"],
    catches: { cases: ["EMB-13/status-401"], saying: /TypeError/ },
  },
];
