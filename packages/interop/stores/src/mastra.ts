import type { MastraCompositeStore } from "@mastra/core/storage";
import type { ThreadStore } from "@portproof/core";

/** Sets up the memory domain alone, as `storage.init()` would make some thirty tables for each case. */
export async function memoryOf(storage: MastraCompositeStore): Promise<ThreadStore> {
  const memory = await storage.getStore("memory");
  if (!memory) throw new Error("This storage has no memory domain.");
  await memory.init();
  return memory;
}
