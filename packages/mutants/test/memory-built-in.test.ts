import { memoryContract, memoryErasureContract, memoryScoringContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";

/** Has every method, and each rejects. */
function broken(fields = {}) {
  const down = () => Promise.reject(new Error("down"));
  return new Proxy(fields, {
    get: (_, key) =>
      key in fields || typeof key === "symbol" || key === "then" ? fields[key] : down,
  });
}

const source = () => broken({ capabilities: { write: true, conditional: true, tenants: true } });
const stores = ["episodes", "profile", "watermarks", "accessEvents", "spend"];

test.for([
  ["a stack", memoryContract, () => ({ source: source(), search: broken() })],
  ["a Source alone", memoryContract, () => ({ source: broken({ capabilities: { write: true } }) })],
  ["an embedder", memoryScoringContract, () => broken({ modelId: "m", dims: 2 })],
  [
    "an agent's stores",
    memoryErasureContract,
    () => ({ surfaces: [], ...Object.fromEntries(stores.map((name) => [name, broken()])) }),
  ],
])(
  "where %s always throws, the built-in cases pass and no other does",
  async ([, contract, create]) => {
    const { ok, results } = await runContract(contract, { create });
    const builtIn = contract.rules.flatMap((rule) => (rule.builtIn ? rule.cases : []));
    const passed = results.filter(({ status }) => status === "passed");
    expect(passed.map((result) => result.case)).toEqual(builtIn.map(({ id }) => id));
    expect(ok).toBe(false);
  },
);
