import {
  describeCostSettlementStoreContract,
  describeExecutionResultStoreContract,
  describeExecutionStoreContract,
  describeGovernedCostSettlementStoreContract,
  describeGovernedExecutionContract,
  describeGovernedInboxContract,
  describeUsageInboxContract,
} from "@portproof/contracts/suites";
import {
  InMemoryCostSettlementStore,
  InMemoryExecutionResultStore,
  InMemoryExecutionStore,
  InMemoryUsageInbox,
} from "@portproof/in-memory";

function fixture(make, another = (store, _context) => store, clock = "real") {
  const stores = new Map();
  return {
    create(context) {
      stores.set(
        context.namespace,
        make(clock === "injected" ? context : { policy: context.policy }),
      );
      context.defer(() => stores.delete(context.namespace));
      return stores.get(context.namespace);
    },
    reopen: (context) => another(stores.get(context.namespace), context),
    capabilities: { clock, strictInput: true },
    timeoutMs: 60_000,
  };
}

for (const clock of ["real", "injected"]) {
  const journal = fixture((options) => new InMemoryExecutionStore(options), undefined, clock);
  describeExecutionStoreContract(`InMemoryExecutionStore, ${clock} clock`, journal);
  describeGovernedExecutionContract(`InMemoryExecutionStore, governed, ${clock} clock`, journal);
  describeExecutionResultStoreContract(
    `InMemoryExecutionResultStore, ${clock} clock`,
    fixture(
      (options) => new InMemoryExecutionResultStore(options),
      (store, { policy }) => store.withPolicy(policy),
      clock,
    ),
  );
}

// These two read no clock.
const inbox = fixture(() => new InMemoryUsageInbox());
describeUsageInboxContract("InMemoryUsageInbox", inbox);
describeGovernedInboxContract("InMemoryUsageInbox, governed", inbox);
const settlements = fixture(() => new InMemoryCostSettlementStore());
describeCostSettlementStoreContract("InMemoryCostSettlementStore", settlements);
describeGovernedCostSettlementStoreContract("InMemoryCostSettlementStore, governed", settlements);
