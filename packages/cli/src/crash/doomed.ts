import { fork } from "node:child_process";
import { once } from "node:events";
import type { DoomedHandle } from "@portproof/kit/internal";
import type { WriterCall, WriterOrders, WriterReply } from "./writer.js";

/**
 * Lets `write` use a handle in a child process, which is killed `delayMs` after its first answer.
 * The child is dead when this settles.
 */
export async function withDoomedHandle<T>(
  orders: WriterOrders,
  { delayMs, signal }: { delayMs: number; signal: AbortSignal },
  write: (handle: DoomedHandle) => Promise<T>,
): Promise<T> {
  const writer = fork(
    process.argv[1] as string,
    ["crash", orders.contract, "--writer", JSON.stringify(orders)],
    { stdio: ["ignore", 2, 2, "ipc"], serialization: "advanced", signal, killSignal: "SIGKILL" },
  );
  const kill = (): boolean => writer.kill("SIGKILL");
  const ended = once(writer, "close").then(([code, endedBy]) => {
    if (writer.killed && code === null) return undefined;
    throw new Error(`The writer ended by itself, with ${endedBy ?? `exit code ${code}`}`);
  });
  const nextReply = (): Promise<WriterReply | undefined> =>
    Promise.race([once(writer, "message").then(([reply]) => reply), ended]);

  let timer: NodeJS.Timeout | undefined;
  try {
    await nextReply();
    return await write(async (method, args) => {
      // Sending to a child that has just died fails, which `ended` reports.
      writer.send({ method, args } satisfies WriterCall, () => {});
      const reply = await nextReply();
      if (!reply) return undefined;
      timer ??= setTimeout(kill, delayMs);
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
