import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt, Check, Namespace, Shape } from "@portproof/kit";
import type { Cases } from "../cases/case.js";
import type { Ledger } from "../ledger.js";
import type { AnyRow, Table } from "../table.js";
import { type Opened, openWith, writeSome } from "./handles.js";
import { Network } from "./network.js";

const RETRY_MS = 50;

export interface Connected<S extends Shape> extends Opened<S> {
  rows: [AnyRow, ...AnyRow[]];
}

/** A store that holds some rows, and that is seen to reach its server through the network. */
export async function connected<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  network: Network<S>,
): Promise<Connected<S>> {
  const opened = await openWith(t, table, { backend: network.url });
  // A driver that discovers its servers may go through the proxy for its first call alone.
  await opened.ledger.write(opened.ledger.row());
  const before = network.requests;
  const rows = await writeSome(opened.ledger);
  if (network.requests === before) {
    t.skip("no write went through the proxy. In create, connect to context.backend and no other");
  }
  return { ...opened, rows };
}

/** The table's reads, whatever they answer. */
export async function readAll<S extends Shape>(ledger: Ledger<S>, row: AnyRow): Promise<void> {
  for (const [, read] of ledger.reads) {
    if (read.call) await ledger.ask(read, row);
    else await read.page?.(ledger.store, structuredClone(row), { limit: 1 });
  }
}

/** Makes the call until it resolves, for up to a sixth of the case's time. */
export async function persist<S extends Shape>(
  t: Check<S>,
  call: () => Promise<unknown>,
): Promise<Attempt<unknown>> {
  const giveUp = performance.now() + t.timeoutMs / 6;
  for (;;) {
    const answer = await t.attempt(call);
    if (answer.ok || performance.now() > giveUp) return answer;
    await sleep(RETRY_MS);
  }
}

async function expectRecovery<S extends Shape>(
  t: Check<S>,
  { ledger, rows }: Connected<S>,
  when: string,
): Promise<void> {
  const promise = `The same handle works again ${when}`;
  const answer = await persist(t, () => readAll(ledger, rows[0]));
  await t.resolves(() => answer.ok || Promise.reject(answer.error), promise);
  // A pool may hold several dead connections, and a read may have come from a cache.
  const written = await persist(t, async () => {
    const row = ledger.row();
    ledger.enter(row, await ledger.offer(row));
    rows.push(row);
  });
  await t.resolves(() => written.ok || Promise.reject(written.error), promise);
  await ledger.verify(rows, when);
}

export function recoveryCases<S extends Shape>(table: Table<S>): Cases<S> {
  const after =
    (
      when: string,
      trouble: (t: Check<S>, network: Network<S>, store: Connected<S>) => Promise<unknown>,
    ) =>
    async (t: Check<S>): Promise<void> => {
      const network = await Network.open(t);
      const store = await connected(t, table, network);
      await trouble(t, network, store);
      await expectRecovery(t, store, when);
    };
  const reading =
    ({ ledger, rows }: Connected<S>) =>
    (): Promise<void> =>
      readAll(ledger, rows[0]);
  return {
    "idle-connection-cut": {
      check: after("after its idle connections were cut", (_, network) => network.cutIdle()),
    },
    "server-back": {
      check: after("once the server is back", (_, network, store) =>
        network.whileDown(reading(store)),
      ),
    },
    "many-cuts": {
      mistake: "A connection that failed is not given back, so the pool runs dry.",
      check: after("after many calls were cut", async (t, network, store) => {
        for (let cuts = 0; cuts < 24; cuts++) {
          const started = performance.now();
          await network.cutting({ at: "reply", nth: 1 + (cuts % 3) }, reading(store));
          // A driver that backs off before each new connection would use up the case's time.
          if (performance.now() - started > t.timeoutMs / 100) break;
        }
      }),
    },
    "first-call-while-down": {
      needs: ["reopen"],
      mistake: "The promise of a lazy start is kept after it was rejected.",
      check: after("after its first call met an outage", async (_, network, store) => {
        await store.ledger.use(await store.namespace.open("reopen"));
        await network.whileDown(reading(store));
      }),
    },
    "set-up-while-down": {
      needs: ["setUp"],
      mistake: "Set-up swallows every error, or notes that it is done before it is.",
      async check(t) {
        const network = await Network.open(t);
        await connected(t, table, network);
        const steps = async (namespace: Namespace<S>): Promise<S["adapter"]> => {
          const { answer } = await network.whileDown(() => namespace.setUp());
          const again = answer.ok ? answer : await persist(t, () => namespace.setUp());
          const promise = "Set-up works once the server is back";
          await t.resolves(() => again.ok || Promise.reject(again.error), promise);
          return t.resolves(() => namespace.open("create"), "A set-up that resolved is complete");
        };
        const { ledger } = await openWith(t, table, { backend: network.url, steps });
        ledger.about = "after a set-up that met an outage";
        await ledger.verify(await writeSome(ledger), "once the server is back");
      },
    },
  };
}
