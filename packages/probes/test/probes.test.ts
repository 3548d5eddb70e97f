import { defineContract, runContract } from "@portproof/kit";
import { defineTable, probeRules, slot, textOfLength } from "@portproof/probes";
import { expect, onTestFinished, test } from "vitest";

const notes = defineTable()({
  slots: { owner: slot.key(), name: slot.key(), body: slot.text() },
  write: (store, { owner, name, body }) => store.put(owner, name, body),
  rewrite: "replaces",
  reads: { get: { call: (store, { owner, name }) => store.get(owner, name) } },
  changes: { remove: { call: (store, { owner, name }) => store.remove(owner, name) } },
});

const contract = defineContract({ id: "notes", title: "Notes", rules: probeRules([notes]) });

function notebook({ keyOf = (...parts) => JSON.stringify(parts), keep = (body) => body } = {}) {
  const rows = new Map();
  return {
    put: async (owner, name, body) => void rows.set(keyOf(owner, name), { body: keep(body) }),
    remove: async (owner, name) => rows.delete(keyOf(owner, name)),
    get: async (owner, name) => structuredClone(rows.get(keyOf(owner, name))),
  };
}

async function failures(create, rules) {
  const { results } = await runContract(contract, { create }, { rules });
  const failed = results.filter(({ status }) => status === "failed");
  return Object.fromEntries(failed.map((one) => [one.case, one.failure.summary]));
}

test("a port of a user's own gets the probes, and a sound adapter passes", async () => {
  const report = await runContract(contract, { create: () => notebook() });
  report.throwIfFailed();
  expect(report.counts.passed).toBeGreaterThan(30);
});

test("one bug fails one case, which names the call, the slot and the value", async () => {
  const keyOf = (owner, name) => JSON.stringify([owner, name.toLowerCase()]);
  expect(await failures(() => notebook({ keyOf }))).toEqual({
    "PRB-01/name-letter-case":
      'get gives what is stored before the second of two keys is written (name "ada" beside name "Ada")',
  });
});

test("an adapter that writes to Object.prototype fails where it does, and not in later cases", async () => {
  const before = new Set(Object.keys(Object.prototype));
  onTestFinished(() => {
    for (const key of Object.keys(Object.prototype)) {
      if (!before.has(key)) delete Object.prototype[key];
    }
  });
  const create = () => {
    const owners = {};
    return {
      async put(owner, name, body) {
        owners[owner] ??= {};
        if (owner !== "constructor") owners[owner][`note ${name}`] = { body };
      },
      remove: async (owner, name) => delete owners[owner]?.[`note ${name}`],
      get: async (owner, name) => structuredClone(owners[owner]?.[`note ${name}`]),
    };
  };
  const failed = await failures(create, ["PRB-01/owner-lookalikes", "PRB-01/name-padding"]);
  expect(Object.keys(Object.prototype).length).toBeGreaterThan(before.size);
  expect(failed).toEqual({ "PRB-01/owner-lookalikes": expect.stringContaining('"__proto__"') });
});

test.for([120, 256, 3000, 65_536, 1_000_000])("a cut at %i characters shows", async (length) => {
  const create = () => notebook({ keep: (body) => body.slice(0, length) });
  expect(Object.keys(await failures(create, ["PRB-02"]))).toContain("PRB-02/body-lengths");
});

test("an adapter may refuse a text with U+0000 or past 1,000,000 bytes, but no shorter one", async () => {
  const refusing = (most) => () =>
    notebook({
      keep(body) {
        if (body.includes("\0") || body.length > most) throw new Error("refused");
        return body;
      },
    });
  expect(await failures(refusing(1_000_000), ["PRB-02"])).toEqual({});
  expect(Object.keys(await failures(refusing(65_536), ["PRB-02"]))).toEqual([
    "PRB-02/body-lengths",
  ]);
});

test("a store that loses overlapping writes fails the races, and not the counts", async () => {
  const create = () => {
    let saved = new Map();
    return {
      async put(owner, name, body) {
        const rows = new Map(saved);
        await null;
        saved = rows.set(JSON.stringify([owner, name]), { body });
      },
      remove: async (owner, name) => saved.delete(JSON.stringify([owner, name])),
      get: async (owner, name) => saved.get(JSON.stringify([owner, name])),
    };
  };
  const rules = Object.keys(await failures(create, ["PRB-04", "PRB-07"])).map(
    (id) => id.split("/")[0],
  );
  expect(new Set(rules)).toEqual(new Set(["PRB-07"]));
});

test("a table and a slot can do without a probe", () => {
  const ids = (table) => probeRules([table]).flatMap(({ cases }) => cases.map(({ id }) => id));
  const body = slot.text({ except: { whitespace: "the port trims" } });
  const lean = ids({
    ...notes,
    slots: { ...notes.slots, body },
    except: { "many-owner": "few owners" },
  });
  const gone = ids(notes).filter((id) => !lean.includes(id));
  expect(gone).toEqual(["PRB-02/body-whitespace", "PRB-04/many-owner"]);
});

test("two tables without a name are refused", () => {
  expect(() => probeRules([notes, notes])).toThrow("Give each a name");
});

test("a text is as long as asked, whatever was asked before", () => {
  const short = textOfLength(12);
  expect(textOfLength(2_000_001)).toHaveLength(2_000_001);
  expect([textOfLength(12), short.length]).toEqual([short, 12]);
});
