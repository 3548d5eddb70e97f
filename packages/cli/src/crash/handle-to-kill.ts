import { fork } from "node:child_process";
import { once } from "node:events";
import type { HandleToKill } from "@portproof/kit/internal";
import { WORKER_PATH } from "../own-paths.js";
import type { WriterCall, WriterOrders, WriterReply } from "./writer.js";

/** When to kill. It is counted in writes, so that it suits a slow store as well as a quick one. */
export interface Moment {
  /** How many answers come first. */
  answers: number;
  /** How long after them, in units of the time that a call takes. */
  calls: number;
}

// Timers tick in milliseconds, so calls that are quicker are hit at random anyway.
const SHORTEST_CALL_MS = 2;

/** The writer makes the rest of the context, such as a clock or an embedder, for itself. */
function plainPartsOf(context: object): object {
  const isPlain = (value: unknown): boolean =>
    typeof value !== "function" &&
    (Object(value) !== value ||
      ([Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value)) &&
        Object.values(value as object).every(isPlain)));
  return Object.fromEntries(Object.entries(context).filter(([, value]) => isPlain(value)));
}

/** Lets `write` use a handle in a child process. The child is dead when this settles. */
export async function withHandleToKill<T>(
  orders: WriterOrders,
  { moment, signal }: { moment: Moment; signal: AbortSignal },
  write: (handle: HandleToKill) => Promise<T>,
): Promise<T> {
  const writer = fork(WORKER_PATH, ["--writer"], {
    stdio: ["ignore", 2, 2, "ipc"],
    serialization: "advanced",
    signal,
    killSignal: "SIGKILL",
  });
  const kill = (): boolean => writer.kill("SIGKILL");
  const ended = once(writer, "close").then(([code, endedBy]) => {
    if (writer.killed && code === null) return undefined;
    throw new Error(`The writer ended by itself, with ${endedBy ?? `exit code ${code}`}`);
  });
  const nextReply = (): Promise<WriterReply | undefined> =>
    Promise.race([once(writer, "message").then(([reply]) => reply), ended]);

  let timer: NodeJS.Timeout | undefined;
  let answers = 0;
  try {
    await nextReply();
    // Not as an argument, since other users can read those and the backend's URL may hold a password.
    writer.send({ ...orders, context: plainPartsOf(orders.context) }, () => {});
    await nextReply();
    return await write(async (method, args) => {
      const sentAt = performance.now();
      // Sending to a child that has just died fails, which `ended` reports.
      writer.send({ method, args } satisfies WriterCall, () => {});
      const reply = await nextReply();
      if (!reply) return undefined;
      if (++answers === moment.answers) {
        const callMs = Math.max(SHORTEST_CALL_MS, performance.now() - sentAt);
        timer = setTimeout(kill, moment.calls * callMs);
      }
      if (!("message" in reply)) return { ok: true, value: reply.value };
      const { message, code } = reply;
      return { ok: false, error: Object.assign(new Error(message), { code }), code };
    });
  } finally {
    clearTimeout(timer);
    kill();
    await ended.catch(() => {});
  }
}
