import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { type AnyShape, type Check, type Rule, rule } from "@portproof/kit";
import { type Setting, SLOTS, stepOf, type Workload } from "./workloads.js";
import { ACKNOWLEDGEMENTS, type WriterOrders } from "./writer.js";

const LONGEST_DELAY_MS = 60;

export interface Trial {
  workload: Workload<AnyShape>;
  kills: number;
  orders: Pick<WriterOrders, "contract" | "source" | "subject">;
  /** The context that the fixture's `create` last got. */
  context(): AnyShape;
  onKill(done: number): void;
}

/** Starts a writer, kills it this long after its first write, and returns its last acknowledged step. */
async function killWriter(
  orders: WriterOrders,
  delayMs: number,
  signal: AbortSignal,
): Promise<number> {
  const command = [
    process.argv[1] as string,
    "crash",
    orders.contract,
    "--writer",
    JSON.stringify(orders),
  ];
  const writer = spawn(process.execPath, [...process.execArgv, ...command], {
    stdio: ["ignore", 2, 2, "pipe"],
    signal,
    killSignal: "SIGKILL",
  });
  let reported = "";
  writer.stdio[ACKNOWLEDGEMENTS]
    ?.on("data", (lines: Buffer) => {
      reported += lines.toString();
    })
    .once("data", () => setTimeout(() => writer.kill("SIGKILL"), delayMs));
  const [code, endedBy] = await once(writer, "close");
  if (!writer.killed || code !== null) {
    throw new Error(`The writer ended by itself, with ${endedBy ?? `exit code ${code}`}`);
  }
  return Number(reported.trim().split("\n").at(-1));
}

async function survivesKills(t: Check<AnyShape>, trial: Trial): Promise<void> {
  const { workload, kills } = trial;
  const created = await t.create();
  const setting: Setting = { capabilities: t.capabilities, context: trial.context() };
  const lacking = workload.lacks?.(setting);
  if (lacking) t.unsupported(lacking);
  await workload.prepare?.(created);
  await t.dispose(created);

  const { namespace, tmpDir } = setting.context;
  const held = new Array<number>(SLOTS).fill(0);
  let [firstStep, acknowledged] = [1, 0];
  for (let kill = 1; kill <= kills; kill++) {
    const delayMs =
      createHash("sha256").update(`${t.seed} ${kill}`).digest().readUInt16BE() % LONGEST_DELAY_MS;
    const orders = { ...trial.orders, capabilities: t.capabilities, namespace, tmpDir, firstStep };
    const last = await killWriter(orders, delayMs, t.signal);
    for (let n = firstStep; n <= last; n++) held[stepOf(n).slot] = stepOf(n).version;
    const underWay = stepOf(last + 1);

    const adapter = await t.resolves(() => t.reopen(created), `The data opens after kill ${kill}`);
    await t.settle(adapter);
    for (const [slot, version] of held.entries()) {
      const promise = `After kill ${kill}, key ${slot} holds its last acknowledged write, whole`;
      const actual = await t.resolves(() => workload.read(adapter, slot, setting), promise);
      const allowed = slot === underWay.slot ? [version, underWay.version] : [version];
      const expected = allowed.map((one) => (one ? `version ${one}` : "nothing (0)")).join(" or ");
      t.ok(allowed.includes(actual as number), promise, { expected, actual });
      held[slot] = actual as number;
    }
    await t.dispose(adapter);
    acknowledged += last - firstStep + 1;
    // The step that was under way is made again, so that it cannot land late and go unexplained.
    firstStep = last + 1;
    trial.onKill(kill);
  }
  t.note(`${kills} kills, ${acknowledged} acknowledged writes`);
}

export function crashRule(trial: Trial): Rule<AnyShape> {
  return rule<AnyShape>({
    id: "CRA-01",
    title: "after a kill, every acknowledged write is there whole, and no write is torn",
    mistake:
      "A write resolves before it leaves the process, or takes several steps that do not commit as one.",
    needs: ["reopen"],
    // A store that only one process can reach, such as embedded PGlite, skips races and so this.
    tags: ["race"],
    cases: { kills: (t) => survivesKills(t, trial) },
  });
}
