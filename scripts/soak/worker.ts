import { openTestDatabase, type TestDatabase } from "@portproof/postgres/testing";
import { advance, isExpected, openStores, orLater } from "./paid-call.js";

export type WorkerMessage = "ready" | { call: number; finished: boolean };

function connect(): Promise<TestDatabase> {
  return openTestDatabase().catch((error: unknown) =>
    isExpected(error) ? connect() : Promise.reject(error),
  );
}

const [schema, providerUrl = ""] = process.argv.slice(2);
const report = (message: WorkerMessage): unknown => process.send?.(message);

process.on("disconnect", () => process.exit());
const stores = openStores({ pool: (await connect()).pool, schema });
// An unexpected error ends the process, which the supervisor reports.
process.on("message", async (call: number) => {
  report({ call, finished: await orLater(advance(stores, providerUrl, call)) });
});
report("ready");
