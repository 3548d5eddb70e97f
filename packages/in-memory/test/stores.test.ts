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
  InMemoryProfileStore,
  InMemoryRoutineRunStore,
  InMemoryRoutineStore,
  InMemorySessionStore,
  InMemorySpendStore,
} from "@portproof/in-memory";
import { inMemorySubject } from "../../mutants/src/memory-erasure/subject.js";
import { sharedFixture } from "./support/shared-fixture.js";

const fixture = (Store) => ({
  ...sharedFixture(({ clock }) => new Store({ clock })),
  capabilities: { clock: "injected" },
});

describeSessionStoreContract("InMemorySessionStore", fixture(InMemorySessionStore));
describeEpisodeStoreContract("InMemoryEpisodeStore", fixture(InMemoryEpisodeStore));
describeProfileStoreContract("InMemoryProfileStore", fixture(InMemoryProfileStore));
describeSpendStoreContract("InMemorySpendStore", fixture(InMemorySpendStore));
describeRoutineStoreContract("InMemoryRoutineStore", fixture(InMemoryRoutineStore));
describeRoutineRunStoreContract("InMemoryRoutineRunStore", fixture(InMemoryRoutineRunStore));
describeMemoryErasureContract("the in-memory stores", {
  create: () => inMemorySubject(),
  timeoutMs: 60_000,
});
