import { once } from "node:events";
import { createServer, request } from "node:http";
import { defineContract, runContract } from "@portproof/kit";
import { defineTable, probeRules, slot } from "@portproof/probes";
import { afterAll, describe, expect, test } from "vitest";

const notes = {
  slots: { name: slot.key(), body: slot.text() },
  write: (store, { name, body }) => store.put(name, body),
  rewrite: "replaces",
  reads: { get: { call: (store, { name }) => store.get(name) } },
};

async function statusOf(id, fixture, table = notes) {
  const rules = probeRules([defineTable()(table)]);
  const contract = defineContract({ id: "notes", title: "", rules });
  return (await runContract(contract, fixture, { rules: [id] })).results[0].status;
}

function create() {
  const rows = new Map();
  return {
    put: async (name, body) => void rows.set(name, { body }),
    get: async (name) => rows.get(name),
    drop: async () => rows.clear(),
  };
}

describe("outages", async () => {
  const server = createServer((_, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close());
  const backend = `http://127.0.0.1:${server.address().port}`;
  const reach = (url) => once(request(url, { agent: false }).end(), "response");

  test.each([
    ["keeps", false, "passed"],
    ["loses", true, "failed"],
  ])("a store that %s other rows when a write of several calls rejects", async (_, drops, due) => {
    const write = (store, { name, body }) => store.begin().then(() => store.put(name, body));
    const open = (context) => {
      const store = create();
      const undo = (error) =>
        (drops ? store.drop() : Promise.resolve()).then(() => Promise.reject(error));
      return { ...store, begin: () => reach(context.backend).then(() => {}, undo) };
    };
    const fixture = { backend, create: open };
    expect(await statusOf("OPS-02/write-request-lost", fixture, { ...notes, write })).toBe(due);
  });
});

const coded = (message, code) => Object.assign(new Error(message), { code });

describe.each([
  ["passed", new Error("Bindestriche gehen hier nicht")],
  ["passed", new TypeError("Use letters and digits only")],
  ["passed", new Error("Run `notes fix` first", { cause: coded("no such column: x", "42703") })],
  ["passed", coded("Bezeichner zu lang", "42622")],
  ["failed", coded("Syntaxfehler bei »-«", "42601")],
  ["failed", new Error('Could not make the table: near "-": syntax error')],
  ["failed", new Error('column "version" does not exist')],
  ["failed", new TypeError("Cannot read properties of undefined (reading 'version')")],
  ["failed", new Error()],
])("is %s with %s", (due, error) => {
  const refuse = () => Promise.reject(error);

  test("for a name", async () => {
    const setUp = ({ namespace }) => namespace.includes("-") && refuse();
    expect(await statusOf("OPS-01/dashed-namespace", { create, setUp })).toBe(due);
  });

  test("for old data", async () => {
    const store = create();
    const previous = { create: () => store };
    const fixture = { create, reopen: create, setUp: refuse, previous };
    expect(await statusOf("OPS-04/upgrade", fixture)).toBe(due);
  });
});

test("a long name that is refused only once its twin is there has been cut", async () => {
  const made = new Set();
  const setUp = ({ namespace }) => {
    if (made.has(namespace.slice(0, 63))) throw new Error("Gibt es schon");
    made.add(namespace.slice(0, 63));
  };
  expect(await statusOf("OPS-01/long-namespace", { create, setUp })).toBe("failed");
});

test("two namespaces with their own keys and one table of values are not apart", async () => {
  const values = create();
  const open = () => {
    const own = new Set();
    return {
      put: (name, body) => own.add(name) && values.put(name, body),
      get: async (name) => (own.has(name) ? values.get(name) : undefined),
    };
  };
  expect(await statusOf("OPS-01/two-namespaces", { create: open, setUp() {} })).toBe("failed");
});

test("set-ups on one object earn no pass from a setUp that does not offer its call", async () => {
  expect(await statusOf("OPS-01/five-on-one-object", { create, setUp() {} })).toBe("unsupported");
});
