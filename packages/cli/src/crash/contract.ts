import { createHash } from "node:crypto";
import {
  type AnyContract,
  type AnyShape,
  type Check,
  defineContract,
  type Fixture,
  rule,
  UsageError,
} from "@portproof/kit";
import { type HandleToKill, ModelUnderKills, requireInteger } from "@portproof/kit/internal";
import { type Table, tablesOf } from "@portproof/probes";
import { TableUnderKills } from "@portproof/probes/internal";
import { type Moment, withHandleToKill } from "./handle-to-kill.js";
import type { WriterOrders } from "./writer.js";

const LIMIT_PER_KILL_MS = 60_000;

/** What is written before a kill, and how it is read back. */
interface Script {
  /** Returns the handle of the store that the next kill is to hit, if that is a new one. */
  open(): Promise<AnyShape>;
  /** Writes until the handle is killed, and returns how many writes were acknowledged. */
  write(handle: HandleToKill): Promise<number>;
  check(adapter: AnyShape, when: string, last: boolean): Promise<void>;
}

function momentOf(seed: number, kill: number): Moment {
  const [first = 0, second = 0] = createHash("sha256").update(`${seed} ${kill}`).digest();
  return { answers: 2 + (first % 8), calls: second / 128 };
}

/** A kill is much like an outage, so it takes the tables that are fit for those. */
function tablesToKill(contract: AnyContract): Table<AnyShape>[] {
  return tablesOf(contract).filter(({ only }) => only?.includes("OPS-02") ?? true);
}

/** A table has long values, which tear easily. A model has the calls that must be atomic. */
function scriptsOf(contract: AnyContract, t: Check<AnyShape>): Script[] {
  const { model, cases } = contract.rules.find((one) => one.model) ?? {};
  const table = tablesToKill(contract).find(({ needs = [] }) => t.has(...needs));
  const modelled = model && t.has(...(cases?.[0]?.needs ?? []));
  const scripts = [
    ...(table ? [new TableUnderKills(t, table)] : []),
    ...(modelled ? [new ModelUnderKills(t, model(t))] : []),
  ];
  return scripts.length > 0 ? scripts : t.unsupported("a store that can be written to");
}

async function survivesKills(
  t: Check<AnyShape>,
  scripts: Script[],
  kills: number,
  subject: WriterOrders["subject"],
): Promise<void> {
  const stores = new Map<Script, AnyShape>();
  let acknowledged = 0;
  for (let kill = 1; kill <= kills; kill++) {
    const script = scripts[(kill - 1) % scripts.length] as Script;
    const store = (await script.open()) ?? stores.get(script);
    stores.set(script, store);
    await t.dispose(store);
    const orders = { subject, capabilities: t.capabilities, context: t.contextOf(store) };
    const moment = momentOf(t.seed, kill);
    acknowledged += await withHandleToKill(orders, { moment, signal: t.signal }, (handle) =>
      script.write(handle),
    );
    const adapter = await t.resolves(() => t.reopen(store), `The data opens after kill ${kill}`);
    await t.settle(adapter);
    await script.check(adapter, `After kill ${kill}`, kill > kills - scripts.length);
    await t.dispose(adapter);
  }
  t.ok(acknowledged > 0, "Some writes are acknowledged before the kills");
  t.note(`${kills} kills, ${acknowledged} acknowledged writes`);
}

/** The contract with CRA-01 for its one rule, and the fixture without what names the others. */
export function underKills(
  base: AnyContract,
  fixture: Fixture<AnyShape>,
  kills: number,
  subject: WriterOrders["subject"],
): [AnyContract, Fixture<AnyShape>] {
  requireInteger("--kills", kills, 1, 1000);
  if (tablesToKill(base).length === 0 && !base.rules.some(({ model }) => model)) {
    throw new UsageError(
      `The crash check does not serve ${base.id}. It serves a contract that has probes, or the history rule LIN-01.`,
    );
  }
  const crash = rule<AnyShape>({
    id: "CRA-01",
    title: "after a kill, every acknowledged write is there whole, and no write is torn",
    mistake:
      "A write resolves before it leaves the process, or takes several steps that do not commit as one.",
    needs: ["reopen"],
    // A store that only one process can reach, such as embedded PGlite, skips races and so this.
    tags: ["race"],
    cases: { kills: (t) => survivesKills(t, scriptsOf(base, t), kills, subject) },
  });
  const own = Object.assign(Object.create(fixture), {
    knownFailures: undefined,
    skip: fixture.skip?.race ? { race: fixture.skip.race } : undefined,
    timeoutMs: kills * LIMIT_PER_KILL_MS,
  });
  return [defineContract({ ...base, rules: [crash] }), own];
}
