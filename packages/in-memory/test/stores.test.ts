import {
  describeEpisodeStoreContract,
  describeMemoryErasureContract,
  describeProfileStoreContract,
  describeRoutineRunStoreContract,
  describeRoutineStoreContract,
  describeSessionStoreContract,
  describeSpendStoreContract,
} from "@portproof/contracts/suites";
import {
  InMemoryEpisodeStore,
  InMemoryRoutineRunStore,
  InMemoryRoutineStore,
  InMemorySessionStore,
  InMemorySpendStore,
} from "@portproof/in-memory";
import { expect, test } from "vitest";
import { inMemorySubject } from "../../mutants/src/memory-erasure/subject.js";
import { specimens as profiles } from "../../mutants/src/profile-store/index.js";
import { sharedFixture } from "./support/shared-fixture.js";

const fixture = (Store, more = {}) => ({
  ...sharedFixture(({ clock }) => new Store({ clock })),
  capabilities: { clock: "injected", strictInput: true, ...more },
});

describeSessionStoreContract(
  "InMemorySessionStore",
  fixture(InMemorySessionStore, { erasable: true }),
);
describeEpisodeStoreContract("InMemoryEpisodeStore", fixture(InMemoryEpisodeStore));
describeProfileStoreContract("InMemoryProfileStore", profiles.reference);
describeSpendStoreContract("InMemorySpendStore", fixture(InMemorySpendStore));
describeRoutineStoreContract("InMemoryRoutineStore", fixture(InMemoryRoutineStore));
describeRoutineRunStoreContract("InMemoryRoutineRunStore", fixture(InMemoryRoutineRunStore));
describeMemoryErasureContract("the in-memory stores", {
  create: () => inMemorySubject(),
  timeoutMs: 60_000,
});

test("a misspelt option is refused by name", () => {
  expect(() => new InMemoryEpisodeStore({ watermark: {} })).toThrow("options.watermark");
});
