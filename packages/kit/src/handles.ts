import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bridgeOf } from "./bridge.js";
import type { CallLog } from "./calls.js";
import { createManualClock, type ManualClock } from "./clock.js";
import { withinLimit } from "./deadline.js";
import {
  CaseEnded,
  CaseFailure,
  type Failure,
  failureFrom,
  rethrowIfEndOfCase,
} from "./failure.js";
import type { Context, Fixture, Shape } from "./fixture.js";
import { type Namespace, type NamespaceOptions, uniqueName } from "./namespace.js";
import type { Run } from "./plan.js";
import { show } from "./show.js";

type Opener = "create" | "reopen" | "previous";

interface Handle<S extends Shape> {
  adapter: S["adapter"];
  context: Context<S>;
  label: string;
  opener: Opener;
  open: boolean;
}

/** Everything that one case opens, and the duty to close it. */
export class Handles<S extends Shape> {
  readonly clock: ManualClock = createManualClock();
  readonly #run: Run<S>;
  readonly #calls: CallLog;
  readonly #signal: AbortSignal;
  readonly #byProxy = new Map<object, Handle<S>>();
  readonly #deferred: (() => unknown)[] = [];
  #opened = 0;
  #ended = false;

  constructor(run: Run<S>, calls: CallLog, signal: AbortSignal) {
    this.#run = run;
    this.#calls = calls;
    this.#signal = signal;
  }

  defer(cleanUp: () => unknown): void {
    if (this.#ended) this.#releaseLate(cleanUp);
    else this.#deferred.push(cleanUp);
  }

  async backend(): Promise<string | undefined> {
    const { fixture } = this.#run;
    if (typeof fixture.backend !== "function") return fixture.backend;
    const url: unknown = await fixture.backend();
    if (typeof url === "string") return url;
    const summary = `backend must return a URL, but returned ${show(url)}`;
    throw new CaseFailure({ kind: "setup", summary });
  }

  async namespace({ supplies, rename, backend }: NamespaceOptions<S> = {}): Promise<Namespace<S>> {
    const { contract, fixture, tmpRoot } = this.#run;
    const url = backend ?? (await this.backend()) ?? "";
    if (this.#ended) throw new CaseEnded();
    const tmpDir = mkdtempSync(join(tmpRoot, "portproof-"));
    this.defer(() => rmSync(tmpDir, { recursive: true, force: true, maxRetries: 3 }));
    const unique = uniqueName(fixture.namespaces);
    const namespace = rename?.(unique) ?? unique;
    const context: Context<S> = {
      ...contract.supplies?.({ ...this.#run, namespace }),
      ...supplies,
      namespace,
      backend: url,
      tmpDir,
      clock: this.clock,
      signal: this.#signal,
      defer: (cleanUp: () => unknown) => this.defer(cleanUp),
    };
    return {
      name: namespace,
      open: (member) => this.#open(member, context),
      setUp: async (release, run = async (call) => call()) => {
        const owner = release ? fixture.previous : fixture;
        if (!owner?.setUp) return;
        const name = release ? "previous.setUp" : "setUp";
        await this.#calls.record(name, [namespace], "done", () => owner.setUp?.(context, run));
      },
    };
  }

  async create(supplies?: Partial<S["supplies"]>): Promise<S["adapter"]> {
    const asSetUpFailure =
      (step: string) =>
      (error: unknown): never => {
        rethrowIfEndOfCase(error);
        throw new CaseFailure(failureFrom(error, "setup", `${step} failed:`));
      };
    const namespace = await this.namespace({ supplies });
    await namespace.setUp().catch(asSetUpFailure("setUp"));
    return namespace.open("create").catch(asSetUpFailure("create"));
  }

  async reopen(proxy: S["adapter"], supplies?: Partial<S["supplies"]>): Promise<S["adapter"]> {
    return this.#open("reopen", { ...this.#find(proxy).context, ...supplies });
  }

  unwrap(proxy: S["adapter"]): S["adapter"] {
    return this.#find(proxy).adapter;
  }

  contextOf(proxy: S["adapter"]): Context<S> {
    return this.#find(proxy).context;
  }

  async settle(proxy: S["adapter"]): Promise<void> {
    const { fixture } = this.#run;
    await fixture.settle?.(this.#find(proxy).adapter);
  }

  async dispose(proxy: S["adapter"]): Promise<void> {
    const handle = this.#find(proxy);
    try {
      await this.#calls.record(`${handle.label}${handle.label && "."}dispose`, [], "done", () =>
        this.#close(handle),
      );
    } catch (error) {
      throw new CaseFailure(failureFrom(error, "cleanup", "dispose failed:"));
    }
  }

  /** Runs every step of the clean-up, whatever fails, and returns the first failure. */
  async end(timeoutMs: number): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    const step = async (summary: string, work: () => unknown): Promise<void> => {
      await withinLimit(timeoutMs, work).catch((error: unknown) => {
        failure ??= failureFrom(error, "cleanup", summary);
      });
    };
    this.#ended = true;
    for (const handle of [...this.#byProxy.values()].reverse()) {
      await step("dispose failed:", () => this.#close(handle));
    }
    for (const cleanUp of this.#deferred.reverse()) await step("A clean-up failed:", cleanUp);
    return failure;
  }

  async #open(opener: Opener, context: Context<S>): Promise<S["adapter"]> {
    const fixture: Fixture<S> = this.#run.fixture;
    const number = ++this.#opened;
    const label = number === 1 ? "" : `#${number}`;
    const member = opener === "previous" ? "previous.create" : opener;
    const adapter = (await this.#calls.record(member, [], label || "adapter", () =>
      opener === "previous" ? fixture.previous?.create(context) : fixture[opener]?.(context),
    )) as S["adapter"];
    if (Object(adapter) !== adapter) {
      const summary = `${member} must return the adapter, but returned ${show(adapter)}`;
      throw new CaseFailure({ kind: "setup", summary });
    }
    const handle = { adapter, context, label, opener, open: true };
    if (this.#ended) {
      this.#releaseLate(() => this.#close(handle));
      throw new CaseEnded();
    }
    const proxy = this.#calls.trace(label, adapter);
    bridgeOf(adapter)?.traceWith?.((name, inner) => this.#calls.traceBehind(label, name, inner));
    this.#byProxy.set(proxy, handle);
    this.#requireMethods(member, adapter);
    return proxy;
  }

  #requireMethods(member: string, adapter: object): void {
    const { methods = [] } = this.#run.contract;
    const missing = methods.filter((name) => typeof Reflect.get(adapter, name) !== "function");
    if (missing.length === 0) return;
    const summary = `What ${member} returned has no method ${missing.join(", ")}`;
    throw new CaseFailure({ kind: "setup", summary });
  }

  async #close(handle: Handle<S>): Promise<void> {
    if (!handle.open) return;
    handle.open = false;
    const { fixture } = this.#run;
    await (handle.opener === "previous" ? fixture.previous : fixture)?.dispose?.(handle.adapter);
  }

  /** For what arrives after a time-out. The case has already failed, so an error adds nothing. */
  #releaseLate(release: () => unknown): void {
    Promise.resolve()
      .then(release)
      .catch(() => {});
  }

  #find(proxy: object): Handle<S> {
    const handle = this.#byProxy.get(proxy);
    if (!handle) throw new TypeError("That is not a handle from this case's create or reopen.");
    return handle;
  }
}
