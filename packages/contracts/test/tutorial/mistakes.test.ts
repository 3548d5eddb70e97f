import { episodeStoreContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";

test("an empty class is told which methods it lacks", async () => {
  const { results } = await runContract(
    episodeStoreContract,
    { create: () => new (class {})() },
    { rules: ["EPI-01/replay"] },
  );
  expect(results[0].message).toContain(
    "What create returned has no method append, get, query, archive, tombstone",
  );
});
