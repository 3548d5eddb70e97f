import { describeSourceContract } from "@portproof/contracts/suites";
import { PostgresSource, sourceMigrations } from "@portproof/postgres";
import {
  createDisposableSchema,
  openTestDatabase,
  postgresFixture,
} from "@portproof/postgres/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import {
  describeQueryAgreement,
  describeSourceAnswers,
} from "../../runtime/test/support/source-answers.js";
import * as tables from "../src/source/schema.js";
import { expectNoSchemaDrift } from "./support/schema-drift.js";

// With no migration set each schema starts empty, and the suite calls `migrate()`.
describeSourceContract(
  "PostgresSource",
  postgresFixture([], (database) => new PostgresSource(database)),
);

describe("on one database", () => {
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  beforeAll(async () => {
    database = await openTestDatabase();
  });
  afterAll(() => database?.close());

  async function schemaWith(sets = [sourceMigrations]) {
    const made = await createDisposableSchema(database.pool, sets);
    onTestFinished(made.drop);
    return made;
  }
  const create = async () => new PostgresSource(await schemaWith());

  describeSourceAnswers("PostgresSource", create);
  describeQueryAgreement("PostgresSource", create);

  it("has the tables that drizzle declares", async () => {
    await expectNoSchemaDrift(await schemaWith(), Object.values(tables));
  });

  it("asks for migrate() until it has run, and leaves the caller's pool open", async () => {
    const source = new PostgresSource(await schemaWith([]));
    await expect(source.list("s")).rejects.toMatchObject({ code: "schema_missing" });
    expect(await source.migrate()).toEqual(["source/0001-documents"]);
    expect(await source.list("s")).toEqual([]);
    await source.close();
    expect((await database.pool.query("SELECT 1")).rowCount).toBe(1);
  });
});
