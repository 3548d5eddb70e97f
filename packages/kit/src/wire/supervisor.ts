import { withDeadline } from "../deadline.js";
import type { Outcome } from "../execute.js";
import type { Failure } from "../failure.js";
import type { BaseContext } from "../fixture.js";
import type { Remote } from "../remote.js";
import { UsageError } from "../suggest.js";
import { Connection, type Declaration } from "./connection.js";
import type { Program } from "./program.js";

const START_MS = 60_000;
const CASE_MS = 10_000;
// One answer may take as long as a whole large case.
const ANSWER_FACTOR = 6;
const CLEAN_UP_MS = 1_000;

export interface Limits {
  /** How long the program may take to answer `initialize`. 60,000 by default. */
  startTimeoutMs?: number | undefined;
  timeoutMs?: number | undefined;
}

function withEvidence(failure: Failure, evidence: string[]): Failure {
  return { ...failure, summary: [failure.summary, ...evidence].join("\n") };
}

/** After a time-out the program gets a moment to clean up, and not a whole time limit more. */
async function cleanUp(
  connection: Connection,
  signal: AbortSignal,
  request: string,
  params: object,
): Promise<unknown> {
  const answer = connection.request(request, params);
  if (!signal.aborted) return answer;
  return withDeadline(
    CLEAN_UP_MS,
    () => answer,
    () => connection.abandon("timeout", `did not answer "${request}"`),
  );
}

/** Gives each case a running program: the same one, until it dies, hangs or breaks the protocol. */
export class Supervisor implements Remote {
  readonly lacks: Remote["lacks"] = { aliasing: "objects shared in one process, not a wire" };
  readonly #contract: string;
  readonly #start: () => Program;
  readonly #limits: Limits;
  readonly #disposals = new WeakMap<object, () => Promise<unknown>>();
  #connection: Connection | undefined;
  #startFailure: Failure | undefined;

  constructor(contract: string, start: () => Program, limits: Limits) {
    this.#contract = contract;
    this.#start = start;
    this.#limits = limits;
  }

  get #current(): Connection {
    if (this.#connection) return this.#connection;
    throw new UsageError("A wire fixture works only inside a suite, which starts its program.");
  }

  /** Runs the program only to ask, since a test runner may never get to the cases. */
  async introduce(): Promise<Declaration> {
    const declared = await this.#connect();
    await this.stop();
    if (!declared) throw new UsageError(this.#startFailure?.summary);
    if (!declared.concurrent) this.lacks.race = "a program that declares `concurrent`";
    return declared;
  }

  async beforeCase(): Promise<Failure | undefined> {
    // A program that did not start is not waited for again by every case.
    if (!this.#connection && !this.#startFailure) await this.#connect();
    this.#connection?.beginCase();
    return this.#startFailure;
  }

  /** The connection has the last word: a rule that allows a refusal may have absorbed its error. */
  async afterCase(outcome: Outcome): Promise<Outcome> {
    const connection = this.#current;
    const { failure: own, ...rest } = outcome;
    if (!connection.isOpen || connection.isWaiting) await this.#disconnect();
    const evidence = connection.takeEvidence();
    const { failure: lost, uncarried } = connection;
    if (uncarried && !lost) return { unsupported: uncarried };
    const failure = lost && own?.kind !== "timeout" ? { ...lost, calls: own?.calls ?? [] } : own;
    return failure ? { ...rest, failure: withEvidence(failure, evidence) } : outcome;
  }

  async open(request: "create" | "reopen", context: BaseContext): Promise<object> {
    const connection = this.#current;
    const { clock, signal, defer, backend, ...others } = context;
    const supplied = { ...others, ...(backend && { backend }) };
    const now = (): string => clock.now().toISOString();
    connection.now = now;
    if (request === "create") {
      const { namespace } = context;
      defer(() => cleanUp(connection, signal, "destroy", { namespace }));
    }
    const adapter = await connection.open(request, { ...supplied, clock: { now } });
    const target = connection.idOf(adapter);
    this.#disposals.set(adapter, () => cleanUp(connection, signal, "dispose", { target }));
    return adapter;
  }

  async dispose(adapter: object): Promise<void> {
    await this.#disposals.get(adapter)?.();
  }

  hook(name: string, adapter: unknown, args: unknown[]): Promise<unknown> {
    return this.#current.invoke("hook", { name, target: this.#current.idOf(adapter) }, args);
  }

  /** Throws if the program failed after the last case. */
  async stop(): Promise<void> {
    const connection = this.#connection;
    await this.#disconnect();
    if (!connection?.failure) return;
    throw new Error(withEvidence(connection.failure, connection.takeEvidence()).summary);
  }

  async #connect(): Promise<Declaration | undefined> {
    const { startTimeoutMs = START_MS, timeoutMs } = this.#limits;
    const connection = new Connection(this.#start());
    const declared = await connection.initialize(
      this.#contract,
      startTimeoutMs,
      (own) => ANSWER_FACTOR * Math.max(CASE_MS, timeoutMs ?? own.timeoutMs ?? 0),
    );
    if (declared) this.#connection = connection;
    else {
      await connection.stop();
      const failure: Failure = { ...(connection.failure as Failure), kind: "setup" };
      this.#startFailure = withEvidence(failure, connection.takeEvidence());
    }
    return declared;
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.stop();
  }
}
