import { AsyncLocalStorage } from "node:async_hooks";
import { CaseEnded } from "./failure.js";

type Listener = (error: unknown) => void;

const EVENTS = ["unhandledRejection", "uncaughtException"] as const;
const owner = new AsyncLocalStorage<Listener>();
const watchers: Listener[] = [];

function route(error: unknown): void {
  if (!(error instanceof CaseEnded)) (owner.getStore() ?? watchers.at(-1))?.(error);
}

/**
 * Keeps stray rejections and exceptions from ending the process, until the returned function is
 * called. `fallback` gets those that no case owns.
 */
export function watchStrays(fallback: Listener): () => void {
  if (watchers.push(fallback) === 1) for (const event of EVENTS) process.on(event, route);
  return () => {
    watchers.splice(watchers.indexOf(fallback), 1);
    if (watchers.length === 0) for (const event of EVENTS) process.off(event, route);
  };
}

/** Strays from `work`, and from all that it starts, go to `listener`, however late they come. */
export function routingUnhandledErrors<T>(listener: Listener, work: () => T): T {
  return owner.run(listener, work);
}
