import * as bridges from "@portproof/bridges";
import { catalog } from "@portproof/contracts/catalog";
import { expect, test } from "vitest";

test("portproof probe knows every bridge, and the cases that choose its options", async () => {
  // `fromNewMastraIndex` stands for this one, which needs an index to exist.
  const exported = Object.keys(bridges).filter(
    (name) => /^from/.test(name) && name !== "fromMastraVector",
  );
  expect([...new Set(bridges.knownBridges.map(({ name }) => name))].sort()).toEqual(
    exported.sort(),
  );
  for (const { contract, choices = [] } of bridges.knownBridges) {
    const cases = (await catalog[contract]()).rules.flatMap((rule) =>
      rule.cases.map(({ id }) => id),
    );
    expect(cases).toEqual(expect.arrayContaining(choices.flatMap(({ by }) => by)));
  }
});
