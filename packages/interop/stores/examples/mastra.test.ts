import { InMemoryStore } from "@mastra/core/storage";
import { describeThreadStoreContract } from "portproof";

describeThreadStoreContract("InMemoryStore", {
  async create() {
    const storage = new InMemoryStore();
    await storage.init();
    return storage.getStore("memory");
  },
});
