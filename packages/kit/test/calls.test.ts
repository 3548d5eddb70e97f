import { defineContract, rule, runContract } from "@portproof/kit";
import { expect, test } from "vitest";

/** The calls that a failure lists, after `use` has made them on an adapter that echoes. */
async function listed(use) {
  const check = async (t) => {
    await use(await t.create());
    t.fail("It ends here");
  };
  const rules = [rule({ id: "ECH-01", title: "echoes", mistake: "", cases: { check } })];
  const create = () => ({ echo: async (value) => value });
  const { results } = await runContract(defineContract({ id: "echo", title: "", rules }), {
    create,
  });
  return results[0].failure.calls.slice(1);
}

test("a call is listed as it was made, whatever is changed later", async () => {
  const calls = await listed(async (adapter) => {
    const value = { list: [{ a: 1 }, 2, 3, 4, 5], at: new Date(0) };
    await adapter.echo(value);
    value.list[0].a = 2;
    value.list.push(6);
    value.at.setTime(1);
  });
  const text = "{ list: [ { a: 1 }, 2, 3, ... 2 more items ], at: 1970-01-01T00:00:00.000Z }";
  expect(calls).toEqual([`echo(${text}) → ${text}`]);
});

test("listing a call runs no getter and no trap, and survives a cycle", async () => {
  const refuse = () => {
    throw new Error("ran");
  };
  const cycle = {};
  cycle.self = cycle;
  const values = [
    Object.defineProperty({}, "a", { get: refuse, enumerable: true }),
    new Proxy({}, { getPrototypeOf: refuse, ownKeys: refuse }),
    JSON.parse('{"__proto__":1}'),
    cycle,
  ];
  const calls = await listed(async (adapter) => {
    for (const value of values) await adapter.echo(value);
  });
  expect(calls.map((line) => line.split(" → ")[1])).toEqual([
    "{ a: [Getter] }",
    "{}",
    "{ ['__proto__']: 1 }",
    expect.stringMatching(/^{ self: { self: /),
  ]);
});
