import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InMemorySessionStore } from "portproof/in-memory";
import {
  messageLogMigrations,
  migrate,
  PostgresMessageLog,
  PostgresSessionStore,
  sessionStoreMigrations,
} from "portproof/postgres";
import { createDisposableSchema, openTestDatabase } from "portproof/postgres/testing";
import { SqliteMessageLog, SqliteSessionStore } from "portproof/sqlite";
import { expect, onTestFinished, test } from "vitest";

const scope = { org: "acme", uid: "ada" };
const message = { id: "m1", role: "user", content: "Hello", at: "2024-03-01T12:00:00.000Z" };

test("a store in memory", async () => {
  const sessions = new InMemorySessionStore();
  const scope = { org: "acme", uid: "ada" };
  const message = { id: "m1", role: "user", content: "Hello", at: new Date().toISOString() };
  await sessions.append(scope, "chat", [message]);
  expect(await sessions.load(scope, "chat", { last: 20 })).toEqual([message]);
});

test("stores in one SQLite file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "portproof-example-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const path = join(folder, "agent.db");
  const sessions = new SqliteSessionStore({ path });
  const log = new SqliteMessageLog({ path });
  await sessions.append(scope, "chat", [message]);
  await log.append("chat", [{ role: "user", content: "Hello" }]);
  await Promise.all([sessions.close(), log.close()]);

  const again = [new SqliteSessionStore({ path }), new SqliteMessageLog({ path })] as const;
  expect(await again[0].load(scope, "chat")).toEqual([message]);
  expect(await again[1].read("chat")).toEqual([{ role: "user", content: "Hello" }]);
  await Promise.all(again.map((store) => store.close()));
});

test("stores in one Postgres schema", async () => {
  const database = await openTestDatabase();
  const { pool, schema, drop } = await createDisposableSchema(database.pool);
  onTestFinished(() => drop().finally(database.close));

  await migrate({ pool, schema }, [sessionStoreMigrations, messageLogMigrations]);
  const sessions = new PostgresSessionStore({ pool, schema });
  const log = new PostgresMessageLog({ pool, schema });
  await sessions.append(scope, "chat", [message]);
  await log.append("chat", [{ role: "user", content: "Hello" }]);

  expect(await sessions.load(scope, "chat")).toEqual([message]);
  expect(await log.read("chat")).toEqual([{ role: "user", content: "Hello" }]);
});
