import { catalog } from "@portproof/contracts/catalog";
import { codeOf, runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { describe, expect, test } from "vitest";

/** The reference's shape and plain data, with each of its methods replaced. */
function hollowed(value, method, depth = 0) {
  if (typeof value === "function") return method;
  if (typeof value !== "object" || value === null || Array.isArray(value) || depth > 2)
    return value;
  const hollow = {};
  for (let from = value; from && from !== Object.prototype; from = Object.getPrototypeOf(from)) {
    for (const key of Object.getOwnPropertyNames(from)) {
      if (key !== "constructor") hollow[key] ??= hollowed(value[key], method, depth + 1);
    }
  }
  return hollow;
}

const HOLLOWS = {
  "is {}": () => ({}),
  "does nothing": (adapter) => hollowed(adapter, async () => {}),
  "always throws": (adapter) => hollowed(adapter, () => Promise.reject(new Error("hollow"))),
};

describe.each(Object.keys(catalog))("%s", (id) => {
  test.each(Object.entries(HOLLOWS))("is not ok for a subject that %s", async (_, hollow) => {
    const contract = await catalog[id]();
    const { reference } = (await specimensOf[id]()).specimens;
    const create = async (context) => hollow(await reference.create(context));
    const fixture = {
      ...reference,
      create,
      reopen: reference.reopen && create,
      dispose: undefined,
    };
    // One failure settles it, and the rest of the run would only take time.
    const onResult = ({ status }) => {
      if (status === "failed") throw Object.assign(new Error("failed"), { code: "failed" });
    };
    const verdict = await runContract(contract, fixture, { onResult }).then(
      ({ ok }) => (ok ? "ok" : "failed"),
      codeOf,
    );
    expect(verdict).toBe("failed");
  });
});
