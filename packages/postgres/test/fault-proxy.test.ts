import {
  createDisposableSchema,
  openTestDatabase,
  startFaultProxy,
  whyNoRealServer,
} from "@portproof/postgres/testing";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { commits, readMessages } from "../src/testing/wire.js";

async function setUp(context) {
  const reason = whyNoRealServer();
  if (reason) context.skip(reason);
  const database = await openTestDatabase();
  const { schema, drop } = await createDisposableSchema(database.pool);
  const table = `${schema}.notes`;
  await database.pool.query(`CREATE TABLE ${table} (note text)`);
  const proxy = await startFaultProxy(database.url);
  onTestFinished(async () => {
    await proxy.close();
    await drop();
    await database.close();
  });
  return {
    proxy,
    table,
    async connect() {
      const client = new pg.Client(proxy.url).on("error", () => {});
      await client.connect();
      return client;
    },
    async notes() {
      const { rows } = await database.pool.query(`SELECT note FROM ${table} ORDER BY note`);
      return rows.map(({ note }) => note);
    },
  };
}

describe("the fault proxy", () => {
  test("passes large statements and answers on unchanged", async (context) => {
    const client = await (await setUp(context)).connect();
    const text = "é😀".repeat(500_000);
    const { rows } = await client.query("SELECT $1::text AS text", [text]);
    expect(rows[0].text === text).toBe(true);
  });

  test.for([
    ["cutBefore", []],
    ["cutAfter", ["commit"]],
  ])("%s COMMIT fails the call and leaves %j", async ([cut, left], context) => {
    const { proxy, table, connect, notes } = await setUp(context);
    const client = await connect();
    const fault = proxy[cut]("commit");
    await client.query(`BEGIN; INSERT INTO ${table} VALUES ('commit')`);
    expect(fault.fired).toBe(false);
    await expect(client.query("COMMIT")).rejects.toThrow(/terminated|ECONNRESET/);
    expect(await fault.reached).toBe("COMMIT");
    expect(await notes()).toEqual(left);
  });

  test.for([
    ["cutBefore", ["1", "2"]],
    ["cutAfter", ["1", "2", "3"]],
  ])("%s counts plain, parameterised and prepared statements", async ([cut, left], context) => {
    const { proxy, table, connect, notes } = await setUp(context);
    const client = await connect();
    const text = `INSERT INTO ${table} VALUES ($1)`;
    const fault = proxy[cut](3);
    await client.query(`INSERT INTO ${table} VALUES ('1')`);
    await client.query({ name: "add", text, values: ["2"] });
    await expect(client.query({ name: "add", text, values: ["3"] })).rejects.toThrow();
    expect(await fault.reached).toBe(text);
    expect(await notes()).toEqual(left);
    await expect((await connect()).query("SELECT 1"), "it fires once").resolves.toBeDefined();
  });

  test("holds one connection's COMMIT while another's goes through", async (context) => {
    const { proxy, table, connect, notes } = await setUp(context);
    const write = async (note) => {
      const client = await connect();
      await client.query(`BEGIN; INSERT INTO ${table} VALUES ('${note}')`);
      await client.query("COMMIT");
    };
    const hold = proxy.holdBefore("commit");
    const held = write("held");
    await hold.reached;
    await write("later");
    expect(await notes()).toEqual(["later"]);
    hold.release();
    await held;
    expect(await notes()).toEqual(["held", "later"]);
  });

  test("a released fault never fires, and cutAll ends open connections", async (context) => {
    const { proxy, connect } = await setUp(context);
    const client = await connect();
    proxy.cutBefore(1).release();
    await client.query("SELECT 1");
    proxy.cutAll();
    await expect(client.query("SELECT 1")).rejects.toThrow();
    expect(() => proxy.cutAfter(0)).toThrow(/point: must be/);
  });

  test.for([
    "not a url",
    "http://127.0.0.1/db",
    "postgres:///db",
    "postgres://127.0.0.1/db?port=1",
  ])("refuses the URL %s", async (url) => {
    await expect(startFaultProxy(url)).rejects.toMatchObject({ field: "url" });
  });
});

describe("reading the protocol", () => {
  test.for([
    ["COMMIT", true],
    [" /* done */ commit work;", true],
    ["BEGIN; SELECT 1; END", true],
    ["BEGIN ISOLATION LEVEL READ COMMITTED", false],
    ["SELECT '; COMMIT'", false],
    ["DO $$ BEGIN NULL; END $$", false],
    ["SELECT 1 -- ; commit", false],
  ])("%s commits: %s", ([sql, expected]) => {
    expect(commits(sql)).toBe(expected);
  });

  test("messages survive being delivered a byte at a time", async () => {
    const tlsRequest = [0, 0, 0, 8, 4, 210, 22, 47];
    const startup = [0, 0, 0, 9, 0, 3, 0, 0, 0];
    const query = [81, 0, 0, 0, 6, 59, 0];
    const bytes = [...tlsRequest, ...startup, ...query].map((byte) => Buffer.of(byte));
    const found = [];
    for await (const { type, body } of readMessages(bytes, "client")) {
      found.push([type, body.length]);
    }
    expect(found).toEqual([
      ["", 4],
      ["", 5],
      ["Q", 2],
    ]);
  });
});
