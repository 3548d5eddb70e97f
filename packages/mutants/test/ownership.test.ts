import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";
import { specimensOf } from "../src/index.js";

// A proof asks only that a rule catches a mutant, and STO-02 has three other cases.
const CASE = "STO-02/argument-changed-later";
const contracts = await Promise.all(Object.values(catalog).map((load) => load()));
const stores = contracts
  .filter(({ rules }) => rules.some(({ id }) => id === "STO-02"))
  // It runs the plain contract's rules, with one of that contract's mutants for each.
  .filter(({ id }) => id !== "governed-cost-settlement-store");

test.for(stores)(`$id: ${CASE} catches a store that keeps its arguments`, async (contract) => {
  const { mutants } = (await specimensOf[contract.id]()).specimens;
  const { fixture } = mutants.find(({ name }) => name === "keeps-arguments");
  const { results } = await runContract(contract, fixture, { rules: [CASE] });
  expect(results.map(({ failure }) => failure?.kind)).toEqual(["assertion"]);
});
