import { fromKeyv, type KeyvLike } from "@portproof/bridges";
import type { KeyValueStoreFixture, ThreadStoreFixture } from "@portproof/contracts";
import type { KeyValueStore } from "@portproof/core";
import type { Finding } from "../../adapters/src/finding.js";

/** What each file in subjects/ exports. `from` is the installed name of the adapter's package. */
export interface Subject {
  name: string;
  from: string;
  /** The variable that holds its server's URL. */
  needs?: "DATABASE_URL" | "REDIS_URL" | "MONGODB_URL";
  /** The oldest major of Node that it runs on. */
  node?: number;
  contract?: "key-value-store" | "thread-store";
  fixture: KeyValueStoreFixture | ThreadStoreFixture;
  findings: Finding[];
}

export type SpaceContext = Parameters<KeyValueStoreFixture["create"]>[0];

/** A Keyv on a server. Each handle has a connection of its own, closed when the case ends. */
export function onServer(
  backend: string | undefined,
  connect: (url: string, namespace: string) => KeyvLike & { disconnect(): Promise<unknown> },
): KeyValueStoreFixture {
  function open({ backend: url, space, defer }: SpaceContext): KeyValueStore {
    const keyv = connect(url, space);
    defer(async () => {
      await keyv.clear().catch(() => {});
      await keyv.disconnect().catch(() => {});
    });
    return fromKeyv(keyv);
  }
  return { backend, create: open, reopen: open };
}
