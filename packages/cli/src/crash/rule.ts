import { createHash } from "node:crypto";
import { type AnyShape, type Check, type Need, type Rule, rule } from "@portproof/kit";
import type { DoomedHandle } from "@portproof/kit/internal";
import { type Moment, withDoomedHandle } from "./doomed.js";
import type { WriterOrders } from "./writer.js";

function momentOf(seed: number, kill: number): Moment {
  const [first = 0, second = 0] = createHash("sha256").update(`${seed} ${kill}`).digest();
  return { answers: 2 + (first % 8), calls: second / 128 };
}

/** What is written before each kill, and how it is read back. */
export interface Script {
  readonly needsFreshStore?: boolean;
  prepare(adapter: AnyShape): Promise<void>;
  /** Writes until the handle is killed, and returns how many writes were acknowledged. */
  write(handle: DoomedHandle): Promise<number>;
  check(adapter: AnyShape, when: string, all: boolean): Promise<void>;
}

export interface Trial {
  script(t: Check<AnyShape>): Script;
  needs: readonly Need<AnyShape>[];
  kills: number;
  orders: Pick<WriterOrders, "contract" | "source" | "subject">;
  /** The context that the fixture's `create` last got. */
  context(): AnyShape;
  onKill(done: number): void;
}

async function survivesKills(t: Check<AnyShape>, trial: Trial): Promise<void> {
  const script = trial.script(t);
  let created: AnyShape;
  let acknowledged = 0;
  for (let kill = 1; kill <= trial.kills; kill++) {
    if (!created || script.needsFreshStore) {
      created = await t.create();
      await script.prepare(created);
      await t.dispose(created);
    }
    const { namespace, tmpDir } = trial.context();
    const orders = { ...trial.orders, capabilities: t.capabilities, namespace, tmpDir };
    const moment = momentOf(t.seed, kill);
    acknowledged += await withDoomedHandle(orders, { moment, signal: t.signal }, (handle) =>
      script.write(handle),
    );

    const adapter = await t.resolves(() => t.reopen(created), `The data opens after kill ${kill}`);
    await t.settle(adapter);
    await script.check(adapter, `After kill ${kill}`, kill === trial.kills);
    await t.dispose(adapter);
    trial.onKill(kill);
  }
  t.note(`${trial.kills} kills, ${acknowledged} acknowledged writes`);
}

export function crashRule(trial: Trial): Rule<AnyShape> {
  return rule<AnyShape>({
    id: "CRA-01",
    title: "after a kill, every acknowledged write is there whole, and no write is torn",
    mistake:
      "A write resolves before it leaves the process, or takes several steps that do not commit as one.",
    needs: ["reopen", ...trial.needs],
    // A store that only one process can reach, such as embedded PGlite, skips races and so this.
    tags: ["race"],
    cases: { kills: (t) => survivesKills(t, trial) },
  });
}
