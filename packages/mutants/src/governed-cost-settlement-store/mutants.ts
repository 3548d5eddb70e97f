import type { Settlement, SettlementReceipt, SpendCap, SpendTotals } from "@portproof/core";
import { settlementReceipt } from "@portproof/core/internal";
import type { Mutant } from "@portproof/kit";
import { mutants as plainMutants } from "../cost-settlement-store/mutants.js";
import { ignores, type Settlements, settling, shop } from "../cost-settlement-store/shop.js";
import { codedError } from "../shared/faults.js";

function decidedOn(
  receipt: SettlementReceipt,
  settlement: Settlement,
  totals: SpendTotals,
): SettlementReceipt {
  return { ...receipt, decision: settlementReceipt(settlement, totals).decision };
}

function misreadsCaps(
  name: string,
  mistake: string,
  change: (cap: SpendCap) => Partial<SpendCap>,
): Mutant<Settlements> {
  return settling("GSE-01", name, mistake, async (sound, scope, settlement) => {
    const outcome = await sound.settle(scope, settlement);
    const { policy, totals, decision } = outcome.receipt;
    if (!policy || !decision) return outcome;
    const caps = policy.caps.map((cap) => ({ ...cap, ...change(cap) }));
    const misread = settlementReceipt({ ...settlement, policy: { ...policy, caps } }, totals);
    const wrong = { ...decision, outcome: misread.decision?.outcome ?? "allow" };
    return { ...outcome, receipt: { ...outcome.receipt, decision: wrong } };
  });
}

function notUnique(field: "operationKey" | "callId"): Mutant<Settlements> {
  return settling(
    "GSE-02",
    `${field.toLowerCase()}-not-unique`,
    `has no unique index on ${field}`,
    async (sound, scope, settlement) => {
      const taken = (await sound.list(scope)).items.some(
        (one) => one.id !== settlement.id && one[field] === settlement[field],
      );
      return sound.settle(scope, taken ? { ...settlement, [field]: settlement.id } : settlement);
    },
  );
}

export const mutants: Mutant<Settlements>[] = [
  settling(
    "GSE-01",
    "decides-before-charging",
    "reads the totals, decides, then charges",
    async (sound, scope, settlement) => {
      const { sessionTotal, dayTotal } = await sound.totals(scope, settlement);
      const { replayed, receipt } = await sound.settle(scope, settlement);
      const { amount } = settlement;
      return {
        replayed,
        receipt: decidedOn(receipt, settlement, {
          sessionTotal: sessionTotal + amount,
          dayTotal: dayTotal + amount,
        }),
      };
    },
  ),
  settling(
    "GSE-01",
    "block-refuses",
    "throws when a cap blocks",
    async (sound, scope, settlement) => {
      const outcome = await sound.settle(scope, settlement);
      if (outcome.receipt.decision?.outcome === "block")
        throw codedError("conflict", "over budget");
      return outcome;
    },
  ),
  misreadsCaps("crosses-at-the-limit", "compares with >=", ({ limit }) => ({
    limit: Math.max(0, limit - 1),
  })),
  misreadsCaps("every-cap-blocks", "ignores a cap's action", () => ({ action: "block" })),
  misreadsCaps("no-operation-cap", "knows no cap per operation", ({ per }) =>
    per === "operation" ? { limit: Number.MAX_SAFE_INTEGER } : {},
  ),
  settling(
    "GSE-02",
    "decides-again",
    "decides a replay on today's totals",
    async (sound, scope, settlement) => {
      const { replayed, receipt } = await sound.settle(scope, settlement);
      return {
        replayed,
        receipt: decidedOn(receipt, settlement, await sound.totals(scope, settlement)),
      };
    },
  ),
  ignores("GSE-02", "policy"),
  notUnique("operationKey"),
  notUnique("callId"),
  shop.mutant("GSE-03", "work-lacks-decision", "queues the settlement as it came", (sound) => ({
    async pending(scope, consumer, options) {
      const page = await sound.pending(scope, consumer, options);
      return { ...page, items: page.items.map((receipt) => ({ ...receipt, decision: undefined })) };
    },
  })),
  // A governed store keeps the plain rules too. One mutant of each shows that they are run.
  ...new Map(plainMutants.map((mutant) => [mutant.breaks, mutant])).values(),
];
