import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { KeyValueEntry } from "@portproof/core";
import { rule } from "@portproof/kit";
import {
  byBothRoutes,
  entry,
  expectHeld,
  inBatches,
  manyKeys,
  missing,
  READERS,
  type ReaderName,
  type Store,
  type Writer,
  writers,
} from "./routes.js";
import { type KeyValueCheck, type KeyValueShape, LISTING } from "./shape.js";

const MINUTE = 60_000;

const shortMs = ({ capabilities }: KeyValueCheck): number => 300 + 2 * capabilities.ttlStepMs;
const lasting = (t: KeyValueCheck, key: string, ttlMs: number): KeyValueEntry => ({
  ...entry(t, key),
  ttlMs,
});

/** Entries that outlast a case. The second is past what a 32-bit timer holds. */
const farAhead = (t: KeyValueCheck, tag = ""): KeyValueEntry[] => [
  lasting(t, `minutes${tag}`, 2 * MINUTE + 4 * t.capabilities.ttlStepMs),
  lasting(t, `days${tag}`, 40 * 24 * 60 * MINUTE),
  entry(t, `always${tag}`),
];

/** Writes an entry that expires soon, with others, and sees that it is there until then. */
async function writeShort(
  t: KeyValueCheck,
  store: Store,
  writer: Writer,
  key: string,
  others: KeyValueEntry[] = [],
): Promise<void> {
  const [short, start] = [lasting(t, key, shortMs(t)), performance.now()];
  await writer.set(store, others.toSpliced(1, 0, short));
  await t.settle(store);
  const [value] = await t.resolves(() => store.getMany([key]), "The entry can be read");
  // On a busy machine its time may have come already.
  const late = performance.now() - start > shortMs(t) - t.capabilities.ttlStepMs - 50;
  if (late && t.capabilities.clock === "real") return;
  t.equal(value, short.value, "An entry is there before its time");
}

async function outwait(t: KeyValueCheck): Promise<void> {
  const ms = shortMs(t) + t.capabilities.ttlStepMs;
  if (t.capabilities.clock === "injected") t.clock.advance(ms);
  else await sleep(ms + 50, undefined, { signal: t.signal });
}

// A read may remove what it finds expired, which would hide another read's fault.
const goneFromEachRead = Object.entries(READERS).map(([name, { needs }]) => [
  `gone-from-${name.replace("Many", "-many")}`,
  inBatches(
    async (t, store) => {
      const routes = writers(t).slice(0, t.capabilities.single ? 2 : 1);
      for (const [n, writer] of routes.entries())
        await writeShort(t, store, writer, `short${n}`, farAhead(t, `${n}`));
      await outwait(t);
      const due = routes.flatMap((_, n) => [...missing(`short${n}`), ...farAhead(t, `${n}`)]);
      await expectHeld(t, store, due, "once some entries have expired", [name as ReaderName]);
      await expectHeld(t, store, due, `after ${name} has met expired entries`, ["getMany"]);
    },
    { needs },
  ),
]);

export const expiry = rule<KeyValueShape>({
  id: "KVS-09",
  title: "an entry is there until its own time, and then gone from every read",
  mistake:
    "Milliseconds are taken for seconds, a batch shares one time, or one read ignores expiry.",
  needs: ["ttl"],
  tags: ["large"],
  cases: {
    ...Object.fromEntries(goneFromEachRead),
    "listed-among-expired": inBatches(
      async (t, store, writer) => {
        const keys = manyKeys(t);
        const all = keys.map((key, at) => (at % 3 ? entry(t, key) : lasting(t, key, shortMs(t))));
        await writer.set(store, all);
        await t.settle(store);
        await outwait(t);
        const live = all.filter(({ ttlMs }) => !ttlMs);
        await expectHeld(t, store, live, "among many expired entries", ["keys"]);
      },
      {
        needs: [LISTING],
        mistake: "Pages are read by offset, while the expired rows that they hold are removed.",
      },
    ),
    ...byBothRoutes(
      "written-again",
      async (t, store, writer) => {
        const again = farAhead(t);
        for (const { key } of again)
          await writer.set(store, [{ ...entry(t, key, "old"), ttlMs: shortMs(t) }]);
        await writer.set(store, [...again, entry(t, "shortened")]);
        await writeShort(t, store, writer, "shortened");
        await outwait(t);
        await expectHeld(
          t,
          store,
          [...again, ...missing("shortened")],
          "when a later write sets the time anew",
        );
      },
      { mistake: "A write keeps the key's old time, or an old timer removes the new value." },
    ),
  },
});

export const handles = rule<KeyValueShape>({
  id: "KVS-12",
  title: "writes, deletes and expiry times hold on a second handle",
  mistake: "A write is acknowledged before a delayed flush, or expiry is a timer in one handle.",
  needs: ["reopen"],
  cases: {
    ...byBothRoutes("writes-and-deletes", async (t, store, writer) => {
      await writer.set(store, [entry(t, "kept"), entry(t, "gone")]);
      await t.settle(store);
      await expectHeld(
        t,
        await t.reopen(store),
        [entry(t, "kept"), entry(t, "gone")],
        "on a second handle",
      );
      await writer.delete(store, ["gone"]);
      await t.settle(store);
      await expectHeld(
        t,
        await t.reopen(store),
        [entry(t, "kept"), ...missing("gone")],
        "on a third handle",
      );
    }),
    "expiry-times": inBatches(
      async (t, store, writer) => {
        await writeShort(t, store, writer, "short", farAhead(t));
        await t.dispose(store);
        const second = await t.reopen(store);
        await outwait(t);
        await expectHeld(
          t,
          second,
          [...missing("short"), ...farAhead(t)],
          "on a second handle, later",
        );
      },
      { needs: ["ttl"], tags: ["large"] },
    ),
  },
});
