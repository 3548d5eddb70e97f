import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Failure } from "@portproof/kit";
import { printable, UsageError } from "@portproof/kit/internal";
import { WORKER_PATH } from "../own-paths.js";
import { openCallFile, readCalls } from "./last-calls.js";
import type { Request, Requests, WorkerMessage } from "./protocol.js";

const EXIT_GRACE_MS = 2_000;

/** The worker died, or was killed for blocking its event loop, before it answered. */
export class WorkerLost extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.summary);
    this.failure = failure;
  }
}

/** One worker at a time. The next request replaces a dead one. */
export class WorkerProcess {
  readonly #callFile = openCallFile();
  #child: ChildProcess | undefined;
  #blocked: ChildProcess | undefined;
  #retired = false;
  #requests = 0;

  get running(): boolean {
    return this.#child !== undefined;
  }

  /** `silenceMs` is how long the worker may go without a turn of its event loop. */
  request<Method extends keyof Requests>(
    silenceMs: number,
    method: Method,
    ...args: Parameters<Requests[Method]>
  ): ReturnType<Requests[Method]> {
    const child = this.#child ?? this.#start();
    const id = ++this.#requests;
    const answer = new Promise<unknown>((resolve, reject) => {
      const watchdog = setTimeout(
        () => {
          this.#blocked = child;
          child.kill("SIGKILL");
        },
        Math.min(silenceMs, 2 ** 31 - 1),
      );
      const stopListening = (): void => {
        clearTimeout(watchdog);
        child.off("message", onMessage).off("close", onClose);
      };
      const onMessage = (message: WorkerMessage | undefined): void => {
        if (message?.portproof === "alive") watchdog.refresh();
        if (message?.portproof !== "answer" && message?.portproof !== "refusal") return;
        if (message.id !== id) return;
        stopListening();
        if (message.portproof === "answer") resolve(message.value);
        else reject(new UsageError(message.message));
      };
      const onClose = (code: number | null, signal: string | null): void => {
        stopListening();
        const blocked = this.#blocked === child;
        const summary = blocked
          ? `The process did not yield to the event loop for ${silenceMs} ms, and was killed`
          : `The process ended with ${signal ?? `exit code ${code}`}`;
        const calls = readCalls(this.#callFile).map(printable);
        reject(new WorkerLost({ kind: blocked ? "timeout" : "crash", summary, calls }));
      };
      child.on("message", onMessage).on("close", onClose);
      child.send({ id, method, args } satisfies Request);
    });
    return answer as ReturnType<Requests[Method]>;
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    const exited = once(child, "exit");
    const impatient = setTimeout(() => child.kill("SIGKILL"), EXIT_GRACE_MS);
    if (child.connected) child.disconnect();
    await exited;
    clearTimeout(impatient);
  }

  /** Stops for good, so that a job which is still under way cannot start another process. */
  retire(): Promise<void> {
    this.#retired = true;
    return this.stop();
  }

  kill(): void {
    this.#child?.kill("SIGKILL");
  }

  #start(): ChildProcess {
    if (this.#retired) throw new Error("The run has ended.");
    // Whatever an adapter prints, by any route, goes to standard error and leaves the report clean.
    const child = fork(WORKER_PATH, { stdio: ["ignore", 2, 2, "ipc", this.#callFile] });
    child.setMaxListeners(0);
    child.on("exit", () => {
      this.#child = undefined;
    });
    // A failed send means that the worker is gone, which its "close" event reports.
    child.on("error", () => {});
    this.#child = child;
    return child;
  }
}
