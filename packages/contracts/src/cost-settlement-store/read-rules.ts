import { range, storeRule } from "@portproof/probes";
import { minute, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { SettlementShape } from "./shape.js";
import { charge, idsIn } from "./steps.js";

export const scopedReads = storeRule<SettlementShape>({
  id: "SET-06",
  title: "reads are scoped and bounded",
  mistake: "A read lacks the scope, or takes a page of every scope's rows and filters afterwards.",
  cases: {
    async "among-other-scopes"(t) {
      const store = await t.create();
      const scopes = [OTHER_USER, OTHER_ORG, SCOPE, SCOPE, SCOPE, OTHER_USER, OTHER_ORG];
      for (const [id, scope] of scopes.entries())
        await store.settle(scope, charge(id, { at: minute(id) }));
      for (const id of ["0", "1"])
        t.equal(
          (await store.get(SCOPE, id)) ?? undefined,
          undefined,
          "`get` finds no other scope's receipt",
        );
      for (const read of [
        (limit: number) => store.list(SCOPE, { limit }),
        (limit: number) => store.pending(SCOPE, "billing", { limit }),
      ]) {
        t.equal(
          await idsIn(read(3)),
          ["2", "3", "4"],
          "A page is filled from the scope's own receipts",
        );
        t.equal((await read(2)).items.length, 2, "A page stops at its limit");
      }
    },
  },
});

export const consumers = storeRule<SettlementShape>({
  id: "SET-07",
  title: "each consumer acknowledges for itself, and a replay does not queue its work again",
  mistake: "A receipt has one flag for all consumers, or a replay inserts its work again.",
  cases: {
    async "each-for-itself"(t) {
      const store = await t.create();
      await store.settle(SCOPE, charge(1));
      await store.settle(SCOPE, charge(10, { consumers: ["billing"] }));
      await t.resolves(
        () => store.settle(SCOPE, charge(2, { consumers: [] })),
        "A settlement needs no consumer",
      );
      const queues = () =>
        Promise.all(
          ["billing", "metrics", "audit"].map((name) => idsIn(store.pending(SCOPE, name))),
        );
      await t.resolves(() => store.acknowledge(SCOPE, "billing", []), "An empty list is no error");
      t.equal(
        await queues(),
        [["1", "10"], ["1"], []],
        "Work is queued for the named consumers only",
      );
      for (const batch of [
        ["unknown", "1"],
        ["1", "1"],
      ]) {
        await t.resolves(
          () => store.acknowledge(SCOPE, "billing", batch),
          "Unknown and repeated ids are no error",
        );
        t.equal(
          await queues(),
          [["10"], ["1"], []],
          "An acknowledgement is one consumer's, for the named receipts",
        );
      }
      await store.settle(SCOPE, charge(1));
      t.equal(await queues(), [["10"], ["1"], []], "A replay queues nothing again");
    },
    "32-consumers": {
      since: 2,
      mistake: "The consumers are joined into one text, or only the first few get their work.",
      async check(t) {
        const store = await t.create();
        const names = range(32).map((n) => `team, ${n}`);
        const { receipt } = await store.settle(SCOPE, charge(1, { consumers: names }));
        t.equal(receipt.consumers.toSorted(), names.toSorted(), "The receipt names every consumer");
        for (const name of names)
          t.equal(await idsIn(store.pending(SCOPE, name)), ["1"], "Every consumer gets its work");
      },
    },
    async "before-settlement"(t) {
      const store = await t.create();
      await store.acknowledge(SCOPE, "billing", ["1"]);
      await store.settle(SCOPE, charge(1));
      t.equal(
        await idsIn(store.pending(SCOPE, "billing")),
        ["1"],
        "An early acknowledgement hides no work",
      );
    },
  },
});

export const lateWork = storeRule<SettlementShape>({
  id: "SET-08",
  title: "a receipt dated before ones already consumed is still pending",
  mistake: "A consumer's progress is a high-water mark. Keep a row for each piece of work.",
  cases: {
    async backdated(t) {
      const store = await t.create();
      await store.settle(SCOPE, charge("m", { at: minute(10) }));
      await store.pending(SCOPE, "billing");
      await store.acknowledge(SCOPE, "billing", ["m"]);
      await store.settle(SCOPE, charge("a", { at: minute(-2000) }));
      await store.settle(SCOPE, charge("b", { at: minute(10) }));
      t.equal(
        await idsIn(store.pending(SCOPE, "billing")),
        ["a", "b"],
        "Late receipts are pending",
      );
    },
    async "out-of-order"(t) {
      const store = await t.create();
      for (const id of range(5)) await store.settle(SCOPE, charge(id, { at: minute(id) }));
      await store.acknowledge(SCOPE, "billing", ["0", "1", "3", "4"]);
      t.equal(
        await idsIn(store.pending(SCOPE, "billing", { limit: 1 })),
        ["2"],
        "Work that was passed over stays pending",
      );
    },
  },
});
