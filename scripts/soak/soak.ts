import { setTimeout as sleep } from "node:timers/promises";
import { paidCallMigrations } from "@portproof/postgres";
import {
  createDisposableSchema,
  openTestDatabase,
  startFaultProxy,
} from "@portproof/postgres/testing";
import { type Audit, audit } from "./audit.js";
import { advance, openStores, orLater } from "./paid-call.js";
import { startProvider } from "./provider.js";
import { type Faults, type SoakSettings, supervise } from "./supervisor.js";

const LAST_TRIES = 240;

/** Runs in a schema of its own on the server at `url`, and drops it afterwards. */
export async function soak(url: string, settings: SoakSettings): Promise<Audit & Faults> {
  const cleanUps: (() => unknown)[] = [];
  try {
    const database = await openTestDatabase(url);
    cleanUps.push(database.close);
    const { pool, schema, drop } = await createDisposableSchema(database.pool, [
      paidCallMigrations,
    ]);
    cleanUps.push(drop);
    const provider = await startProvider(settings.seed);
    cleanUps.push(provider.close);
    const proxy = await startFaultProxy(url);
    cleanUps.push(proxy.close);

    const faults = await supervise(settings, { proxy, schema, providerUrl: provider.url });
    // A slow worker may have sent a call after another had given it up as uncertain.
    const stores = openStores({ pool, schema });
    for (const call of provider.served.keys()) {
      for (let tries = 0; tries < LAST_TRIES; tries++) {
        if (await orLater(advance(stores, provider.url, call))) break;
        await sleep(250);
      }
    }
    return { ...faults, ...(await audit(stores, provider.served, settings.calls)) };
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
