import type { AnyShape, Check } from "@portproof/kit";
import type { DoomedHandle } from "@portproof/kit/internal";
import type { Script } from "./rule.js";
import type { Setting, Workload } from "./workloads.js";

const SLOTS = 4;

/** What step `n` of the endless script does: every seventh removes its slot's key. */
function stepOf(n: number): { slot: number; version: number } {
  return { slot: n % SLOTS, version: n % 7 === 0 ? 0 : n };
}

/** Writes ever newer versions of a few keys. */
export function versionScript(
  t: Check<AnyShape>,
  workload: Workload<AnyShape>,
  context: () => AnyShape,
): Script {
  const setting = (): Setting => ({ capabilities: t.capabilities, context: context() });
  const lacking = workload.lacks?.(t.capabilities);
  if (lacking) t.unsupported(lacking);
  const held = new Array<number>(SLOTS).fill(0);
  let next = 1;

  return {
    async prepare(adapter) {
      await workload.prepare?.(adapter);
    },
    // The step that was cut off is made again, so that it cannot land late and go unexplained.
    async write(handle: DoomedHandle) {
      for (const first = next; ; next++) {
        const { slot, version } = stepOf(next);
        const [method, ...args] = version
          ? workload.write(slot, version, setting())
          : workload.remove(slot);
        const answer = await handle(method, args);
        if (!answer) return next - first;
        if (!answer.ok && !(version === 0 && answer.code === "not_found")) throw answer.error;
        held[slot] = version;
      }
    },
    async check(adapter, when) {
      const underWay = stepOf(next);
      for (const [slot, version] of held.entries()) {
        const promise = `${when}, key ${slot} holds its last acknowledged write, whole`;
        const actual = await t.resolves(() => workload.read(adapter, slot, setting()), promise);
        const allowed = slot === underWay.slot ? [version, underWay.version] : [version];
        const expected = allowed.map((one) => (one ? `version ${one}` : "nothing (0)"));
        t.ok(allowed.includes(actual as number), promise, {
          expected: expected.join(" or "),
          actual,
        });
        held[slot] = actual as number;
      }
    },
  };
}
