import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  grantStoreAccess,
  migrate,
  PostgresProfileStore,
  PostgresSource,
  profileStoreMigrations,
} from "@portproof/postgres";
import {
  createDisposableSchema,
  createLimitedLogin,
  openTestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { expectReleasedSource, releasedPath } from "../../runtime/test/support/released-source.js";

const database = await openTestDatabase();
afterAll(() => database.close());

const ADA = { org: "acme", uid: "ada" };
const BOB = { org: "acme", uid: "bob" };
const budget = { items: 10, characters: 1000 };

async function restore(pool, schema) {
  const dump = readFileSync(releasedPath("postgres.sql"), "utf8");
  await pool.query(dump.replaceAll("released.", `${schema}.`));
}

async function released() {
  const { pool, schema, drop } = await createDisposableSchema(database.pool);
  onTestFinished(drop);
  await restore(pool, schema);
  return { pool, schema };
}

async function expectReleasedProfiles(profile) {
  const values = async (scope) =>
    (await profile.get(scope, { budget })).items.map(({ value }) => value);
  expect(await values(ADA)).toEqual(["Rome", "cook", "cat"]);
  expect(await profile.invalidateBySource(ADA, ["e1", "e3", "e5"])).toBe(3);
  expect([await values(ADA), await values(BOB)]).toEqual([["cook"], ["Rome", "cook", "cat"]]);
  expect((await profile.history(ADA, "city")).items).toMatchObject([
    { state: "invalidated", confidence: 0.5, sourceEpisodeIds: ["e1"], supersededBy: 2 },
    { state: "invalidated", at: "2024-03-01T12:00:00.000Z", sourceEpisodeIds: ["e2", "e3"] },
  ]);
}

test("a Source of the first release is whole after migrate()", async () => {
  const source = new PostgresSource(await released());
  await expect(source.list("s")).rejects.toMatchObject({ code: "schema_missing" });
  expect(await source.migrate()).toEqual(["source/0002-text-as-written"]);
  await expectReleasedSource(source);
});

test("a document that the first release could save but not read back is readable", async () => {
  const place = await released();
  await place.pool.query(
    `UPDATE ${place.schema}.source_documents SET body = jsonb_set(body, '{spec,n}', $1)`,
    [JSON.stringify([{ 'a"b': [], c: {} }, "1e308", null, 0.1, ...Array(220_000).fill(5e-324)])],
  );
  const source = new PostgresSource(place);
  await source.migrate();
  const { rows } = await place.pool.query(
    `SELECT length(written) FROM ${place.schema}.source_documents`,
  );
  expect(rows[0].length).toBeGreaterThan(0);
  expect(rows[0].length).toBeLessThan(2_000_000);
  const [{ spec }] = await source.list("s");
  expect(spec.n.slice(0, 5)).toEqual([{ 'a"b': [], c: {} }, "1e308", null, 0.1, 5e-324]);
  expect([spec.n.length, spec.text]).toEqual([220_004, "Zoë"]);
});

test("facts of the first release are found by their sources after migrate()", async () => {
  const place = await released();
  expect(await migrate(place, [profileStoreMigrations])).toEqual([
    "profile-store/0002-facts-by-source",
  ]);
  await expectReleasedProfiles(new PostgresProfileStore(place));
});

test("so they are when row-level security binds the owner, with no new grant", async (context) => {
  if (database.embedded) context.skip(whyNoRealServer());
  const elsewhere = await released();
  const [owner, product] = [
    await createLimitedLogin(database, elsewhere.schema),
    await createLimitedLogin(database, elsewhere.schema),
  ];
  onTestFinished(() => product.drop().finally(owner.drop));
  const schema = `pp_${randomBytes(8).toString("hex")}`;
  await database.pool.query(`CREATE SCHEMA ${schema} AUTHORIZATION ${owner.role}`);
  await restore(owner.pool, schema);
  await grantStoreAccess({ pool: owner.pool, schema }, product.role);
  await migrate({ pool: owner.pool, schema }, [profileStoreMigrations]);
  await expectReleasedProfiles(new PostgresProfileStore({ pool: product.pool, schema }));
});
