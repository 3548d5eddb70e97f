import { runContract, show } from "@portproof/kit";
import { afterEach, expect, test, vi } from "vitest";
import { counterContract } from "./support/counter.js";

afterEach(() => vi.unstubAllEnvs());

const leaking = (secret) => ({
  name: secret,
  create: () => ({
    async add(amount) {
      if (amount === 3) throw new Error(`\u001b[2Jcannot reach ${secret}`, { cause: { secret } });
      return secret;
    },
  }),
});

test.each([
  "postgres://app:hunter2@db.example/app",
  "postgres://app:p@ss/hunter2@db.example/app",
  "postgres://me@corp:hunter2@db.example/app",
  "redis://:hunter2@db.example",
  "https://hunter2hunter2hunter2@git.example/repo",
  "PGPASSWORD=hunter2 python3 store.py",
  "VENDOR_KEY=hunter2 python3 store.py",
  '{"password":"hunter2"}',
  '{"apiKey": "hunter2"}',
  '{"Authorization":"Basic hunter2"}',
  "Authorization: Bearer hunter2",
  "authorization: hunter2",
  "sent Bearer hunter2.hunter2",
  "x-api-key: hunter2",
  "api_key=hunter2",
  "client_secret=hunter2",
  "libsql://db.example?authToken=hunter2",
  "https://api.example/v1?key=hunter2&alt=json",
  "https://api.example/v1?a=1&access_token=hunter2",
  "\u001b[31mpostgres://app:hunter2@db.example",
  "\u001b[1mpwd=hunter2",
  "host=db.example password=hunter2 user=app",
  "postgres://db.example/app?password=hunter2&ssl=true",
  `postgres://app:hunter2${"x".repeat(220)}@db.example/app`,
  `postgres://me@corp:hunter2${"x".repeat(220)}@db.example/app`,
])("no report shows the secret of %s, or a terminal escape", async (secret) => {
  const report = await runContract(counterContract, leaking(secret));
  expect(report.counts.failed).toBe(2);
  expect(JSON.stringify(report)).not.toContain("hunter2");
  expect(report.results[1].message).toContain("\\u001b[2Jcannot reach");
});

test.each([
  ["VENDOR_API_KEY", "hunter2", "refused hunter2."],
  ["hub_token", "hunter2+/x", `refused ${encodeURIComponent("hunter2+/x")}`],
  ["APP_SECRET", `hunter2${"ab".repeat(200)}`, `hunter2${"ab".repeat(200)}`],
  ["DB_PASSWORD", "hunter2 and more", "it was hunter2 and more"],
])("the value of %s is masked wherever it stands", async (name, value, text) => {
  vi.stubEnv(name, value);
  expect(JSON.stringify(await runContract(counterContract, leaking(text)))).not.toContain(
    "hunter2",
  );
});

test.each([
  { key: "a", token: "lease-1", idempotencyKey: "k", inputTokens: 3 },
  "http://localhost:4873/npm/@scope/name",
  "the bearer of a secret",
])("data stays as it is: %o", (value) => {
  expect(show(value)).not.toContain("***");
});
