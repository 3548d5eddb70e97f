import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt, Check, Shape } from "@portproof/kit";
import { type LoopbackProxy, startProxy, whyNotProxied } from "./proxy.js";

// Long enough for a driver to notice a cut, and for one that fails fast to do so.
const NOTICE_MS = 100;
const OUTAGE_MS = 400;

/** Where a call's connection is cut: in place of its nth request, or of the reply to that. */
export interface Cut {
  at: "request" | "reply";
  nth: number;
}

/** The way from an adapter to its server, which a case can break. It knows no protocol. */
export class Network<S extends Shape> {
  /** How many times a client has sent something. */
  requests = 0;
  readonly #t: Check<S>;
  #proxy!: LoopbackProxy;
  #armed: { at: Cut["at"]; request: number } | undefined;

  private constructor(t: Check<S>) {
    this.#t = t;
  }

  static async open<S extends Shape>(t: Check<S>): Promise<Network<S>> {
    const url = (await t.backend()) ?? "";
    const lacking = whyNotProxied(url);
    if (lacking) t.unsupported(lacking);
    const network = new Network(t);
    network.#proxy = await startProxy(url, (client, server) => network.#carry(client, server));
    t.defer(() => network.#proxy.close());
    return network;
  }

  get url(): string {
    return this.#proxy.url;
  }

  async cutIdle(): Promise<void> {
    this.#proxy.cutAll();
    await sleep(NOTICE_MS);
  }

  /** Makes the call with the server away, which is back before this resolves. */
  async whileDown<T>(call: () => Promise<T>): Promise<{ answer: Attempt<T>; waited: boolean }> {
    await this.#proxy.close();
    let answer: Promise<Attempt<T>>;
    let waited: boolean;
    try {
      await sleep(NOTICE_MS);
      answer = this.#t.attempt(call);
      waited = (await Promise.race([answer, sleep(OUTAGE_MS)])) === undefined;
    } finally {
      await this.#proxy.reopen().catch(() => {
        this.#t.skip("another program took the proxy's port during the outage. Run it again");
      });
    }
    return { answer: await answer, waited };
  }

  /** `met` is false if the call ended before it came to the cut. */
  async cutting<T>(
    { at, nth }: Cut,
    call: () => Promise<T>,
  ): Promise<{ answer: Attempt<T>; met: boolean }> {
    const request = this.requests + nth;
    this.#armed = { at, request };
    try {
      return { answer: await this.#t.attempt(call), met: this.requests >= request };
    } finally {
      this.#armed = undefined;
    }
  }

  #carry(client: Socket, server: Socket): void {
    let losesReply = false;
    const cut = (): void => {
      client.destroy();
      server.destroy();
    };
    client.on("data", (bytes) => {
      const at = ++this.requests === this.#armed?.request && this.#armed.at;
      losesReply ||= at === "reply";
      if (at === "request") cut();
      else server.write(bytes);
    });
    server.on("data", (bytes) => (losesReply ? cut() : client.write(bytes)));
    client.on("close", () => server.end());
    server.on("close", () => client.end());
  }
}
