import type { Socket } from "node:net";
import { invalidInput } from "@portproof/core";
import { startProxy } from "@portproof/probes/proxy";
import { asksForEncryption, commits, readMessages, statementReader } from "./wire.js";

/**
 * The next COMMIT, or the n-th statement from now, counted from 1 over all connections, BEGIN
 * included. Several commands in one query string count as one. A write outside a transaction has no
 * COMMIT, so cut it by number.
 */
export type FaultPoint = "commit" | number;

export interface ArmedFault {
  /** Whether a statement has met it. */
  readonly fired: boolean;
  /** Resolves to the SQL of the statement that met it. */
  readonly reached: Promise<string>;
  /** Disarms it, and lets a held statement go on. */
  release(): void;
}

/**
 * Each fault fires once. To fail a write at every statement, call `cutBefore(n)` for n = 1, 2, …
 * and check the tables each time, until a fault is left unfired.
 */
export interface FaultProxy {
  /** Connect here instead of to the server. */
  readonly url: string;
  /** Cuts the connection in place of that statement: the server never sees it. */
  cutBefore(point: FaultPoint): ArmedFault;
  /** Lets the server finish that statement, and cuts the connection in place of its answer. */
  cutAfter(point: FaultPoint): ArmedFault;
  /** Keeps that statement back until `release()`, so that its transaction stays open. */
  holdBefore(point: FaultPoint): ArmedFault;
  /** Cuts every open connection now. New ones are accepted. */
  cutAll(): void;
  close(): Promise<void>;
}

type Action = "cutBefore" | "cutAfter" | "holdBefore";

class Fault implements ArmedFault {
  fired = false;
  readonly action: Action;
  readonly reached: Promise<string>;
  readonly released: Promise<void>;
  #point: FaultPoint;
  #armed = true;
  #reach!: (sql: string) => void;
  #release!: () => void;

  constructor(action: Action, point: FaultPoint) {
    if (point !== "commit" && !(Number.isInteger(point) && point >= 1)) {
      throw invalidInput("point", 'must be "commit" or a statement number from 1');
    }
    this.action = action;
    this.#point = point;
    this.reached = new Promise((resolve) => {
      this.#reach = resolve;
    });
    this.released = new Promise((resolve) => {
      this.#release = resolve;
    });
  }

  get armed(): boolean {
    return this.#armed && !this.fired;
  }

  /** Counts the statement, and fires if it is the one. */
  meet(sql: string): boolean {
    this.fired = this.#point === "commit" ? commits(sql) : --this.#point === 0;
    if (this.fired) this.#reach(sql);
    return this.fired;
  }

  release(): void {
    this.#armed = false;
    this.#release();
  }
}

async function send(socket: Socket, bytes: Buffer): Promise<void> {
  if (socket.write(bytes)) return;
  await new Promise((resolve) => socket.write("", resolve));
}

/** Carries one connection until either side ends it or a fault cuts it. */
async function relay(
  client: Socket,
  server: Socket,
  faultsMetBy: (sql: string) => Fault[],
): Promise<void> {
  // The server ends each answer with ReadyForQuery, and owes the first one for the login.
  let unanswered = 1;
  let muted = false;

  async function upstream(): Promise<void> {
    const statementOf = statementReader();
    let doomed = false;
    for await (const message of readMessages(client, "client")) {
      if (muted) continue;
      if (asksForEncryption(message)) {
        client.write("N");
        continue;
      }
      const sql = statementOf(message);
      for (const fault of sql === undefined ? [] : faultsMetBy(sql)) {
        if (fault.action === "cutBefore") return;
        if (fault.action === "cutAfter") doomed = true;
        else await fault.released;
      }
      if (message.type === "Q" || message.type === "S") {
        unanswered++;
        muted = doomed;
      }
      await send(server, message.bytes);
    }
  }

  async function downstream(): Promise<void> {
    for await (const message of readMessages(server, "server")) {
      if (message.type === "Z") unanswered--;
      if (!muted) await send(client, message.bytes);
      else if (unanswered === 0) return;
    }
  }

  // A socket's error is how a connection ends here, and each side learns of it by the cut.
  await Promise.race([upstream(), downstream()]).catch(() => {});
  client.destroy();
  server.destroy();
}

function requireTcp(url: string): void {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  const overTcp = target?.hostname && !target.hostname.includes("%");
  if (!target || !overTcp || !/^postgres(ql)?:$/.test(target.protocol)) {
    throw invalidInput("url", "must be a postgres:// URL with a TCP host");
  }
  if (["host", "port"].some((name) => target.searchParams.has(name))) {
    throw invalidInput("url", "must not set host or port as a parameter: it would skip the proxy");
  }
}

/**
 * Starts a loopback proxy to the server at `url`. It reads the protocol, so it needs TCP and speaks
 * no TLS.
 */
export async function startFaultProxy(url: string): Promise<FaultProxy> {
  requireTcp(url);
  let faults: Fault[] = [];

  const faultsMetBy = (sql: string): Fault[] => {
    faults = faults.filter((fault) => fault.armed);
    return faults.filter((fault) => fault.meet(sql));
  };
  const arm = (action: Action) => (point: FaultPoint) => {
    const fault = new Fault(action, point);
    faults.push(fault);
    return fault;
  };
  const proxy = await startProxy(url, (client, server) => relay(client, server, faultsMetBy));
  return {
    url: proxy.url,
    cutBefore: arm("cutBefore"),
    cutAfter: arm("cutAfter"),
    holdBefore: arm("holdBefore"),
    cutAll: proxy.cutAll,
    close: proxy.close,
  };
}
