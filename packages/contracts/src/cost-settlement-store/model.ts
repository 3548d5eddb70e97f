import type { SpendTotals } from "@portproof/core";
import { due, historyRule, type ModelCommand, modelRule, type PortModel } from "@portproof/kit";
import { published } from "../shared/model.js";
import { countersFrom, raise, readTotals, type Totals } from "../spend-store/model-totals.js";
import { rowsOf, type Scoped, scopeFrom } from "../stores/model.js";
import type { SettlementShape } from "./shape.js";
import { charge } from "./steps.js";

interface Row {
  content: string;
  receipt: { id: string; amount: number; totals: SpendTotals };
  /** The consumers that have not acknowledged it. */
  waiting: readonly string[];
}

interface Ledger {
  rows: Scoped<Row>;
  totals: Totals;
}

type Command = ModelCommand<Ledger>;

const IDS = ["a", "b", "c"];
const CONSUMERS = ["billing", "metrics"];

const settle: Command = (draw) => {
  const [scope, id] = [scopeFrom(draw), draw.pick(IDS)];
  const counters = countersFrom({ ...draw, pick: draw.key });
  const amount = 10 ** IDS.indexOf(id) * draw.pick([1, 1, 1, 2]);
  const content = JSON.stringify([counters, amount]);
  return {
    method: "settle",
    args: [scope, charge(id, { ...counters, amount, consumers: CONSUMERS })],
    apply({ rows, totals }) {
      const known = rowsOf(rows, scope)[id];
      if (known && known.content !== content) return due.refusal("conflict");
      if (known) return { replayed: true, receipt: known.receipt };
      const receipt = { id, amount, totals: raise(totals, scope, counters, amount) };
      rowsOf(rows, scope)[id] = { content, receipt, waiting: CONSUMERS };
      return { replayed: false, receipt };
    },
  };
};

const acknowledge: Command = (draw, before) => {
  const [scope, id, consumer] = [scopeFrom(draw), draw.pick(IDS), draw.pick(CONSUMERS)];
  // A consumer acknowledges only what it has been shown.
  if (!before.rows[scope.uid]?.[id]) return undefined;
  return {
    method: "acknowledge",
    args: [scope, consumer, [id]],
    apply({ rows }) {
      const row = rowsOf(rows, scope)[id] as Row;
      row.waiting = row.waiting.filter((name) => name !== consumer);
      return due.anything();
    },
  };
};

const get: Command = (draw) => {
  const [scope, id] = [scopeFrom(draw), draw.pick(IDS)];
  return {
    method: "get",
    args: [scope, id],
    apply: ({ rows }) => rowsOf(rows, scope)[id]?.receipt,
  };
};

const list: Command = (draw) => {
  const [scope, consumer] = [scopeFrom(draw), draw.pick([...CONSUMERS, undefined])];
  return {
    method: consumer ? "pending" : "list",
    args: consumer ? [scope, consumer] : [scope],
    apply({ rows }) {
      const found = Object.values(rowsOf(rows, scope)).filter(
        ({ waiting }) => !consumer || waiting.includes(consumer),
      );
      return { items: due.anyOrder(found.map(({ receipt }) => receipt)) };
    },
  };
};

const totals = readTotals("totals");

const model = (): PortModel<Ledger> => ({
  initial: () => ({ rows: {}, totals: {} }),
  writes: [settle, acknowledge],
  reads: [list, totals, get],
  races: [settle, settle, settle, settle, acknowledge, get, totals],
});

export const generatedRules = [
  modelRule<SettlementShape, Ledger>({ model, contract: published("costSettlementStoreContract") }),
  historyRule<SettlementShape, Ledger>({ model }),
];
