import { catalog } from "@portproof/contracts/catalog";
import { runContract, runMatrix } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { tablesOf } from "@portproof/probes";
import { describe, expect, test } from "vitest";
import { blindRetries, outageMutants, outageVariants } from "../src/operations/outages.js";
import { setUpMutants, setUpVariants } from "../src/operations/set-up.js";

const OPERATIONS = ["OPS-01", "OPS-02", "OPS-03", "OPS-04"];
const stores = [];
for (const [id, load] of Object.entries(catalog)) {
  const contract = await load();
  if (!contract.rules.some((one) => one.id === "OPS-01")) continue;
  stores.push({ id, contract, sound: (await specimensOf[id]()).specimens.reference });
}

// The cases mostly wait, so they run side by side.
const passes = async (contract, { name, fixture }, rules) => {
  const report = await runContract(contract, fixture, { name, rules, concurrency: 16 });
  report.throwIfFailed();
  expect(report.results.filter(({ status }) => status === "skipped")).toEqual([]);
};

describe.each(stores)("$id", ({ contract, sound }) => {
  test.each(outageVariants(sound))("passes the sound variant $name", (variant) =>
    passes(contract, variant, ["OPS-02", "OPS-03"]),
  );
  test.each(setUpVariants(sound))("passes the sound variant $name", (variant) =>
    passes(contract, variant, ["OPS-01", "OPS-04"]),
  );
  test("catches each mistake in set-up and upgrades", async () => {
    const results = await runMatrix(contract, setUpMutants(sound), { targetOnly: true });
    expect(results.filter(({ caught }) => !caught)).toEqual([]);
  });
});

describe("outages", () => {
  const { contract, sound } = stores.find(({ id }) => id === "routine-store");
  const [failsFast] = outageVariants(sound);
  const run = (members, rules = ["OPS-02/write-while-down"]) =>
    runContract(contract, { ...failsFast.fixture, ...members }, { rules, concurrency: 16 });

  test("without their members, the rules are unsupported", async () => {
    const { results } = await runContract(contract, sound, { rules: OPERATIONS });
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(["unsupported"]));
  });

  test("a swallowed error fails every case about a false answer", async () => {
    const { results } = await run(outageMutants(sound)[0].fixture, ["OPS-02"]);
    // A write whose reply is lost did happen, so acknowledging it is no lie.
    expect(results.filter(({ status }) => status !== "failed").map((one) => one.case)).toEqual([
      "OPS-02/write-reply-lost",
      "OPS-02/cancel-reply-lost",
    ]);
  });

  test("an error that nothing handles is caught", async () => {
    const [{ caught }] = await runMatrix(contract, outageMutants(sound).slice(2), {
      targetOnly: true,
    });
    expect(caught).toBe(true);
  });

  test("a blind retry is caught wherever equal writes add up", async () => {
    const adding = stores.filter((one) => tablesOf(one.contract)[0].replay === "adds");
    expect(adding.length).toBeGreaterThan(0);
    for (const one of adding) {
      const { results } = await runContract(one.contract, blindRetries(one.sound).fixture, {
        rules: ["OPS-02"],
        concurrency: 16,
      });
      const failed = results.filter(({ status }) => status === "failed");
      expect(failed.map((result) => result.case)).toContainEqual(
        expect.stringMatching(/write-reply-lost/),
      );
    }
  });

  test("an adapter that goes round the proxy earns no pass", async () => {
    const { results } = await run({ create: sound.create });
    expect(results).toMatchObject([
      { status: "skipped", message: expect.stringContaining("context.backend") },
    ]);
  });

  test.each([
    ["https://localhost:1", "TLS"],
    ["rediss://localhost:1", "TLS"],
    ["postgres://localhost:1/db?sslmode=verify-full", "TLS"],
    ["mongodb://me:pw@localhost:1,localhost:2/db", "one host"],
    ["mongodb+srv://localhost/db", "one host"],
    ["postgres://%2Fno%2Fsuch/db", "socket file"],
    ["postgres:///db?host=/no/such", "socket file"],
    ["file:data.db", "TCP host"],
    ["grpc://localhost", "port"],
  ])("%s is unsupported, with the reason", async (backend, reason) => {
    const { results } = await run({ backend, create: sound.create });
    expect(results).toMatchObject([
      { status: "unsupported", message: expect.stringContaining(reason) },
    ]);
  });
});
