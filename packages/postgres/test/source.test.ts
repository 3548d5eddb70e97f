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
import { skip } from "./support/embedded.js";
import { expectNoSchemaDrift } from "./support/schema-drift.js";

// With no migration set each schema starts empty, and the suite calls `migrate()`.
describeSourceContract("PostgresSource", {
  ...postgresFixture([], (database) => new PostgresSource(database)),
  skip,
});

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

  it("gives back a document whose numbers jsonb would print too long for a string", async () => {
    const source = await create();
    const spec = { n: Array(1_750_000).fill(1e308) };
    const doc = { apiVersion: "v1", kind: "K", metadata: { name: "n" }, spec };
    const key = { scope: "s", kind: "K", name: "n" };
    await source.saveDraft("s", doc);
    const [draft] = await source.listDrafts("s");
    const etag = await source.publish(key);
    const read = [
      draft,
      (await source.get(key)).doc,
      await source.getVersion(key, etag),
      ...(await source.list("s")),
      ...(await source.query("s", "K")),
    ];
    const whole = ({ spec: { n } }) => n.length === 1_750_000 && n.every((one) => one === 1e308);
    expect(read.map(whole)).toEqual([true, true, true, true, true]);
    await source.save("s", { ...doc, spec: {} });
    expect((await source.get(key)).doc.spec).toEqual({});
  });

  it("asks for migrate() until it has run, and leaves the caller's pool open", async () => {
    const source = new PostgresSource(await schemaWith([]));
    await expect(source.list("s")).rejects.toMatchObject({ code: "schema_missing" });
    expect(await source.migrate()).toEqual([
      "source/0001-documents",
      "source/0002-text-as-written",
    ]);
    expect(await source.list("s")).toEqual([]);
    await source.close();
    expect((await database.pool.query("SELECT 1")).rowCount).toBe(1);
  });
});
