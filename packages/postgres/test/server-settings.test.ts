import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import * as postgres from "@portproof/postgres";
import {
  createDisposableSchema,
  createLimitedLogin,
  openTestDatabase,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { requireDrizzle } from "../src/database/drizzle-version.js";

const ADA = { org: "acme", uid: "ada" };
const at = "2024-03-01T12:00:00.000Z";
const idle = new pg.Pool();

test.for(["$user", "pg_x", "pg_temp", "", "x".repeat(64)])(
  "the schema %j is refused",
  async (schema) => {
    const refusal = { code: "invalid_input", field: "schema" };
    expect(() => new postgres.PostgresSource({ pool: idle, schema })).toThrow(
      expect.objectContaining(refusal),
    );
    await expect(
      postgres.migrate({ pool: idle, schema }, [postgres.sourceMigrations]),
    ).rejects.toMatchObject(refusal);
  },
);

test("a misspelt option is refused by name", async () => {
  const options = { pool: idle, shema: "mine" };
  for (const Adapter of [
    postgres.PostgresSource,
    postgres.PostgresSearchProvider,
    postgres.PostgresSessionStore,
    postgres.PostgresMessageLog,
  ]) {
    expect(() => new Adapter(options)).toThrow("options.shema");
  }
  await expect(postgres.migrate(options, [postgres.sourceMigrations])).rejects.toThrow("shema");
});

test("a drizzle-orm that is too old is named", () => {
  expect(() => requireDrizzle("0.43.1")).toThrow("need drizzle-orm 0.44 or later, and 0.43.1 is");
  for (const version of ["0.44.0", "1.0.0-beta.1"])
    expect(() => requireDrizzle(version)).not.toThrow();
});

test("a connection that is lost in the moment it is handed over does not end the process", async () => {
  const client = Object.assign(new EventEmitter(), {
    query: () => Promise.reject(new Error("terminated")),
    release() {},
  });
  const pool = Object.assign(new EventEmitter(), {
    async connect() {
      pool.emit("acquire", client);
      client.emit("error", new Error("unhandled"));
      return client;
    },
  });
  await expect(new postgres.PostgresSource({ pool }).list("s")).rejects.toThrow("terminated");
});

describe("on a server", async () => {
  const database = whyNoRealServer() ? undefined : await openTestDatabase();
  afterAll(() => database?.close());

  /** A pool of one's own, with no listener for errors, and a migrated schema. */
  async function place({ skip }, sets, settings = {}) {
    if (!database) skip(whyNoRealServer());
    const { schema, drop } = await createDisposableSchema(database.pool, sets);
    const pool = new pg.Pool({ connectionString: database.url, max: 2, ...settings });
    onTestFinished(() => pool.end().finally(drop));
    return { pool, schema };
  }

  test.for([
    ["a store", (place) => new postgres.PostgresMessageLog(place), (log) => log.read("a")],
    [
      "a vector store",
      (place) => new postgres.PostgresVectorStore({ ...place, dims: 2 }),
      (store) => store.query({ vector: [1, 0], k: 1 }),
    ],
  ])("%s outlives a backend that ends between two calls", async ([, open, read], context) => {
    const own = await place(context, [
      postgres.messageLogMigrations,
      postgres.vectorStoreMigrations,
    ]);
    const adapter = open(own);
    await read(adapter);
    const { rows } = await own.pool.query("SELECT pg_backend_pid() AS pid");
    const removed = new Promise((resolve) => own.pool.once("remove", resolve));
    await database.pool.query("SELECT pg_terminate_backend($1)", [rows[0].pid]);
    await removed;
    expect(await read(adapter)).toEqual([]);
  });

  test("a call passes over an idle connection that is dead and does not know it", async (context) => {
    const own = await place(context, [postgres.messageLogMigrations]);
    const log = new postgres.PostgresMessageLog(own);
    const connected = once(own.pool, "connect");
    await log.append("a", [{ role: "user", content: "one" }]);
    const [client] = await connected;
    own.pool.once("acquire", () => client.connection.stream.destroy());
    await log.append("a", [{ role: "user", content: "two" }]);
    expect(await log.read("a")).toMatchObject([{ content: "one" }, { content: "two" }]);
  });

  test("numbers are read back as stored where the server prints fewer digits", async (context) => {
    const own = await place(
      context,
      [postgres.profileStoreMigrations, postgres.episodeStoreMigrations],
      { options: "-c extra_float_digits=0" },
    );
    const profile = new postgres.PostgresProfileStore(own);
    for (const value of ["Oslo", "Rome"]) {
      await profile.observe(ADA, [
        { key: "city", value, confidence: 2 / 3, at, sourceEpisodeIds: [] },
      ]);
    }
    const { items } = await profile.get(ADA, { budget: { items: 9, characters: 99 } });
    expect(items).toMatchObject([{ value: "Rome", confidence: 2 / 3 }]);
    const episodes = new postgres.PostgresEpisodeStore(own);
    const { id } = await episodes.append(ADA, { at, kind: "k", summary: "", importance: 2 / 3 });
    expect((await episodes.get(ADA, id)).importance).toBe(2 / 3);
  });

  test("five grants at once all resolve", async (context) => {
    const { schema } = await place(context, [postgres.sessionStoreMigrations]);
    const login = await createLimitedLogin(database, schema);
    onTestFinished(login.drop);
    const grant = () => postgres.grantStoreAccess({ pool: database.pool, schema }, login.role);
    await Promise.all([1, 2, 3, 4, 5].map(grant));
    const sessions = new postgres.PostgresSessionStore({ pool: login.pool, schema });
    expect(await sessions.load(ADA, "s")).toEqual([]);
  });

  test.for(["LATIN1", "SQL_ASCII"])("a database in %s is refused", async (encoding, { skip }) => {
    if (!database) skip(whyNoRealServer());
    const name = `pp_${randomBytes(8).toString("hex")}`;
    await database.pool.query(
      `CREATE DATABASE ${name} ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`,
    );
    const url = Object.assign(new URL(database.url), { pathname: name });
    const pool = new pg.Pool({ connectionString: url.href });
    onTestFinished(() => pool.end().finally(() => database.pool.query(`DROP DATABASE ${name}`)));
    const source = new postgres.PostgresSource({ pool });
    const refusal = { code: "unsupported", message: expect.stringContaining(encoding) };
    await expect(source.migrate()).rejects.toMatchObject(refusal);
    await expect(source.list("s")).rejects.toMatchObject(refusal);
  });
});
