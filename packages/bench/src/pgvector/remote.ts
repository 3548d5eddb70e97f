import { fork } from "node:child_process";
import { once } from "node:events";
import type { Reply, Request } from "./worker.js";

export interface RemoteContender {
  ask(request: Request): Promise<Reply>;
  stop(): Promise<void>;
}

export async function startContender(name: string, schema: string): Promise<RemoteContender> {
  const child = fork(new URL("worker.ts", import.meta.url), [name, schema], {
    serialization: "advanced",
  });
  const exited = once(child, "exit");
  const nextMessage = (): Promise<Reply> =>
    Promise.race([
      once(child, "message").then(([reply]) => reply as Reply),
      exited.then(() => Promise.reject(new Error(`The ${name} process ended early.`))),
    ]);
  await nextMessage();
  return {
    ask(request) {
      child.send(request);
      return nextMessage();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
