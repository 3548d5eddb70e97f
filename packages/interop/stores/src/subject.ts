import { fromKeyv, type KeyvLike } from "@portproof/bridges";
import type { KeyValueStoreFixture, ThreadStoreFixture } from "@portproof/contracts";
import type { KeyValueStore } from "@portproof/core";
import type { Described } from "../../shared/src/subject.js";

export type Subject = Described &
  (
    | { contract: "key-value-store"; fixture: KeyValueStoreFixture }
    | { contract: "thread-store"; fixture: ThreadStoreFixture }
  );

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
