import { InMemoryStore, type MemoryStorage } from "@mastra/core/storage";
import { describeThreadStoreContract } from "portproof";

describeThreadStoreContract("InMemoryStore", {
  async create() {
    const storage = new InMemoryStore();
    await storage.init();
    return (await storage.getStore("memory")) as MemoryStorage;
  },
});
