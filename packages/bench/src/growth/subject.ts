import type { Port } from "./workload.js";

/** One empty adapter. */
export interface Instance<Adapter> {
  adapter: Adapter;
  /** Gives a planner statistics. The flat workloads are run both before and after it. */
  analyze?(): Promise<unknown>;
  /** How many rows and pages a server has read for it so far. */
  serverReads?(): Promise<number>;
  close?(): Promise<unknown>;
}

/** One port on one backend. */
export interface Subject<Adapter = unknown> {
  backend: string;
  port: Port<Adapter>;
  usualSize: number;
  /** If not, the process's memory must stay flat. */
  keepsRowsInProcess: boolean;
  open(): Promise<Instance<Adapter>>;
}
