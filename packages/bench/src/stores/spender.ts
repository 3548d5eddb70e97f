// One of several processes that raise the same counters. It prints the totals that it was given.
import { PostgresSpendStore } from "@portproof/postgres";
import { openTestDatabase } from "@portproof/postgres/testing";

const [schema, uid = "", count, at = ""] = process.argv.slice(2);
const database = await openTestDatabase();
const store = new PostgresSpendStore({ pool: database.pool, schema });
const dayTotals: number[] = [];
while (dayTotals.length < Number(count)) {
  const totals = await store.add({ org: "acme", uid }, { sessionId: "s1", amount: 1, at });
  dayTotals.push(totals.dayTotal);
}
await database.close();
console.log(JSON.stringify(dayTotals));
