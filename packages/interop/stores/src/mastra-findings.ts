// What several of Mastra's storages share, each shown on the storage alone.
import type { ThreadRecord, ThreadStore } from "@portproof/core";
import { type Finding, finding, scratchDir } from "../../shared/src/finding.js";

export interface Place {
  namespace: string;
  tmpDir: string;
  defer(cleanUp: () => unknown): void;
}

export type Open = (place: Place) => Promise<ThreadStore>;

/** A finding on a store of its own. */
export function onStore(
  open: Open,
  cases: string[],
  reason: string,
  shows: (store: ThreadStore) => Promise<boolean>,
): Finding {
  return finding(cases, reason, async () => {
    const cleanUps: (() => unknown)[] = [];
    const namespace = `scratch_${crypto.randomUUID().slice(0, 8)}`;
    const store = await open({
      namespace,
      tmpDir: scratchDir(),
      defer: (step) => cleanUps.unshift(step),
    });
    return shows(store).finally(async () => {
      for (const step of cleanUps) await step();
    });
  });
}

/** Saves a thread, and reads back the one of the id `threadId`. */
export async function saved(
  store: ThreadStore,
  id: string,
  fields = {},
  threadId = id,
): Promise<ThreadRecord | null> {
  const times = { createdAt: new Date(), updatedAt: new Date() };
  await store.saveThread({
    thread: { id, resourceId: "ada", title: "Old", metadata: {}, ...times, ...fields },
  });
  return store.getThreadById({ threadId });
}

export function say(store: ThreadStore, threadId: string): Promise<unknown> {
  const content = { format: 2 as const, parts: [{ type: "text", text: "Hello" }] };
  const message = { id: `in-${threadId}`, threadId, resourceId: "ada", role: "user", content };
  return store.saveMessages({ messages: [{ ...message, createdAt: new Date() }] });
}

export function losesARace(open: Open, rival: "metadata" | "message"): Finding {
  const cases = ["THR-03", "THR-15"].map((rule) => `${rule}/title-and-${rival}`);
  const reason =
    rival === "message"
      ? "A title that races a message is lost."
      : "Of a title update and a metadata update that race, one is lost.";
  return onStore(open, cases, reason, async (store) => {
    for (let round = 0; round < 50; round++) {
      const id = `thread${round}`;
      await saved(store, id);
      const calls = [
        () => store.updateThread({ id, title: "New" }),
        () =>
          rival === "message" ? say(store, id) : store.updateThread({ id, metadata: { a: 1 } }),
      ];
      await Promise.all((round % 2 ? calls.reverse() : calls).map((call) => call()));
      const held = await store.getThreadById({ threadId: id });
      if (held?.title !== "New" || (rival === "metadata" && !held.metadata?.a)) return true;
    }
    return false;
  });
}

export function mergesSurrogates(open: Open): Finding {
  const cases = [
    ...["id", "message-id", "message-thread-id", "resource-key"].map(
      (key) => `PRB-01/${key}-unstorable`,
    ),
    ...["id", "message-id"].map((key) => `PRB-08/${key}-odd-values`),
  ];
  return onStore(open, cases, "A lone surrogate in an id is taken for U+FFFD.", async (store) =>
    Boolean(await saved(store, "e\ud83d", {}, "e\ufffd")),
  );
}

export function changesText(open: Open, text: string, reason: string): Finding {
  const cases = [
    "PRB-01/resource-id-unstorable",
    ...["resource-id", "title", "resource-working-memory"].map(
      (slot) => `PRB-02/${slot}-unstorable`,
    ),
    ...["resource-id", "title"].map((slot) => `PRB-08/${slot}-odd-values`),
  ];
  return onStore(open, cases, reason, async (store) => {
    const held = await saved(store, "thread", { title: text });
    return held !== null && held.title !== text;
  });
}
