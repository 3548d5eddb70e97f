import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDisposableSchema, openTestDatabase } from "@portproof/postgres/testing";
import { expect, onTestFinished, test } from "vitest";
import {
  afterRestart,
  firstRun,
  openOnPostgres,
  openOnSqlite,
} from "../../../../docs/examples/memory-layer.js";
import { dumpTables } from "../../../postgres/test/support/stores.js";
import { bytesIn } from "./files.js";

async function expectStory(open, atRest) {
  const traces = async () => {
    const text = String(await atRest()).toLowerCase();
    return ["tokyo", "mortgage"].filter((word) => text.includes(word));
  };
  await firstRun(open);
  expect(await traces()).toEqual(["tokyo", "mortgage"]);
  // It stays open, so that closing the others does not empty the log for them.
  const bystander = await open();
  expect(await afterRestart(open)).toEqual({
    recalled: "our plane lands in Tokyo at noon",
    complete: true,
    counts: { episodes: 1, facts: 1, copies: 3 },
  });
  expect(await traces()).toEqual([]);
  await bystander.close();
}

/** The manual's memory layer, on both backends, with this model. */
export function testMemoryLayer(embedder) {
  test("the memory layer recalls after a restart, and erases a user from every SQLite file", async () => {
    const folder = mkdtempSync(join(tmpdir(), "memory-layer-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await expectStory(
      () => openOnSqlite(folder, embedder),
      () => bytesIn(folder),
    );
  });

  test("the memory layer recalls after a restart, and erases a user from every Postgres table", async () => {
    const { pool, close } = await openTestDatabase();
    const { schema, drop } = await createDisposableSchema(pool);
    onTestFinished(() => drop().finally(close));
    const database = { pool, schema };
    await expectStory(
      () => openOnPostgres(database, embedder),
      () => dumpTables(database),
    );
  });
}
