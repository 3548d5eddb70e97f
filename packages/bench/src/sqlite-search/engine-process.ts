import { fork } from "node:child_process";
import { once } from "node:events";
import type { Methods } from "./worker.js";

/** A child process for one engine, so that its peak memory is its own. */
export class EngineProcess {
  readonly #child = fork(new URL("worker.ts", import.meta.url), {
    // Standard output is kept for the report.
    stdio: ["ignore", 2, 2, "ipc"],
    env: { ...process.env, LANCEDB_LOG: "error" },
  });
  readonly #exited = once(this.#child, "exit");

  async call<Name extends keyof Methods>(
    method: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    this.#child.send([method, ...args]);
    const died = this.#exited.then(([code, signal]) => {
      throw new Error(`An engine ended with ${signal ?? code} during ${method}.`);
    });
    const [{ answer }] = await Promise.race([once(this.#child, "message"), died]);
    return answer;
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await this.#exited;
  }
}
