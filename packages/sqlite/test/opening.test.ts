import * as sqlite from "@portproof/sqlite";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { requireSqlite, requireVec } from "../src/database/drivers.js";

const path = ":memory:";

test.for([
  ["SqliteSearchProvider", { directory: "unused", embeder: {} }, "embeder"],
  ["SqliteSearchProvider", { directory: "unused", recall: "approximate" }, "recall"],
  ["SqliteSearchProvider", { directory: "unused", maxOpenFiles: 0 }, "maxOpenFiles"],
  ["SqliteSearchProvider", { directory: " " }, "directory"],
  ["SqliteSource", { path, migrated: false }, "migrated"],
  ["SqliteSessionStore", { path, clok: {} }, "clok"],
  ["SqliteProfileStore", { path, clock: Date.now }, "clock"],
  ["SqliteEpisodeStore", { path, watermarks: {} }, "watermarks"],
  ["SqliteMessageLog", { file: "agent.db" }, "path"],
])("%s refuses %j by name", ([name, options, field]) => {
  expect(() => new (Reflect.get(sqlite, name))(options)).toThrow(
    expect.objectContaining({ code: "invalid_input", field: `options.${field}` }),
  );
});

test("a closed store says so, and may be closed again", async () => {
  const log = new sqlite.SqliteMessageLog({ path });
  await log.close();
  await log.close();
  for (const call of [log.read("a"), log.clear("a"), log.purge()]) {
    await expect(call).rejects.toMatchObject({ code: "closed" });
  }
});

test.for([
  [requireSqlite, "sqlite_version", "3.9.2", "3.45.3", "better-sqlite3 11 or later"],
  [requireVec, "vec_version", "v0.1.6", "v0.1.10", "sqlite-vec 0.1.7 or later"],
])("a driver that is too old is named: %#", ([check, name, tooOld, enough, advice]) => {
  const saying = (version) => new Database(path).function(name, () => version);
  expect(() => check(saying(tooOld))).toThrow(advice);
  expect(() => check(saying(enough))).not.toThrow();
});
