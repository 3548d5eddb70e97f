import type { MastraCompositeStore } from "@mastra/core/storage";
import type { ThreadStoreFixture } from "@portproof/contracts";
import type { ThreadStore } from "@portproof/core";
import type { Open, Place } from "./mastra-findings.js";

type Memory = ThreadStore & { init(): Promise<void> };

async function domainOf(storage: MastraCompositeStore): Promise<Memory> {
  const memory = await storage.getStore("memory");
  if (!memory) throw new Error("This storage has no memory domain.");
  return memory;
}

/** Sets up the memory domain alone, as `storage.init()` would make some thirty tables for each case. */
export async function memoryOf(storage: MastraCompositeStore): Promise<ThreadStore> {
  const memory = await domainOf(storage);
  await memory.init();
  return memory;
}

/** A storage on a server: its fixture, and how a finding opens it. `drop` removes a namespace. */
export function onServer(
  backend: string,
  connect: (url: string, place: Place) => MastraCompositeStore | Promise<MastraCompositeStore>,
  drop: (namespace: string) => Promise<unknown>,
): { fixture: ThreadStoreFixture; open: Open } {
  async function setUp(url: string, place: Place): Promise<ThreadStore> {
    place.defer(() => drop(place.namespace));
    return memoryOf(await connect(url, place));
  }
  const create: ThreadStoreFixture["create"] = async (context) =>
    domainOf(await connect(context.backend, context));
  return {
    fixture: {
      backend,
      setUp: (context) => setUp(context.backend, context),
      create,
      reopen: create,
    },
    open: (place) => setUp(backend, place),
  };
}
