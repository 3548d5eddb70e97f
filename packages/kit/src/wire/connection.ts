import { z } from "zod";
import { withDeadline } from "../deadline.js";
import { CaseFailure, CaseUnsupported, type Failure, type FailureKind } from "../failure.js";
import { printable, show, showError } from "../show.js";
import { PROTOCOL_VERSION, Uncarriable } from "./limits.js";
import { Peer } from "./peer.js";
import type { Program } from "./program.js";
import { firstIssue } from "./reader.js";

const EXIT_GRACE_MS = 5_000;
const ADVICE =
  "The rule was not checked. The program must answer each request with one flushed line, and log only to standard error. See docs/wire-protocol.md.";

const reasons = z.record(z.string(), z.string()).optional();

// Strict, because a misspelt `capabilities` would otherwise switch cases off in silence.
const declarationSchema = z.strictObject({
  protocol: z.literal(PROTOCOL_VERSION, {
    error: ({ input }) => `is ${show(input)}, but this release speaks ${PROTOCOL_VERSION} only`,
  }),
  hooks: z.array(z.string()).default([]),
  factories: z.array(z.string()).default([]),
  concurrent: z.boolean().default(false),
  loneSurrogates: z.boolean().default(false),
  name: z.string().optional(),
  capabilities: z.record(z.string(), z.unknown()).optional(),
  knownFailures: reasons,
  skip: reasons,
  ruleSet: z.int().optional(),
  timeoutMs: z.int().min(1).optional(),
});

/** What a program says of itself, in its answer to `initialize`. */
export type Declaration = z.infer<typeof declarationSchema>;

/** Stands in for an object that is still on its way, since a factory must return at once. */
function promised(object: Promise<unknown>): object {
  // A failure reaches whoever calls a method.
  object.catch(() => {});
  const method =
    (name: string | symbol) =>
    async (...args: unknown[]): Promise<unknown> =>
      Object(await object)[name](...args);
  return new Proxy({}, { get: (_, name) => (name === "then" ? undefined : method(name)) });
}

/** The suite's side of the conversation with one run of a program. */
export class Connection {
  /** Why the conversation ended, unless the suite ended it. */
  failure: Failure | undefined;
  /** A value that the current case could not send. */
  uncarried: string | undefined;
  /** Sent with each call, so that a program need not ask for the time. */
  now: () => string | undefined = () => undefined;
  readonly #program: Program;
  readonly #peer: Peer;
  #answerMs = 0;
  #factories: string[] = [];
  #stopped: Promise<void> | undefined;

  constructor(program: Program) {
    this.#program = program;
    this.#peer = new Peer({
      input: program.stdout,
      output: program.stdin,
      call: (target, method, args) => {
        const share = this.#factories.includes(method);
        const answer = this.invoke("call", { target, method }, args, { share });
        return share ? promised(answer) : answer;
      },
      serve: async (method, params) => {
        if (method !== "call") throw new TypeError(`The suite serves "call", not ${show(method)}`);
        const result = await this.#peer.callShared(params);
        return this.#carrying(() => this.#peer.encode(result));
      },
      onViolation: ({ message }) => this.abandon("crash", message),
    });
    void program.ended.then((how) => this.abandon("crash", how));
  }

  get isOpen(): boolean {
    return !this.#stopped;
  }

  get isWaiting(): boolean {
    return this.#peer.isWaiting;
  }

  /** Resolves to nothing if it fails, and `failure` then says why. */
  async initialize(
    contract: string,
    startMs: number,
    answerMs: (declared: Declaration) => number,
  ): Promise<Declaration | undefined> {
    this.#answerMs = startMs;
    try {
      const answer = await this.request("initialize", { protocol: PROTOCOL_VERSION, contract });
      const { data, error } = declarationSchema.safeParse(answer);
      if (data) {
        this.#peer.loneSurrogates = data.loneSurrogates;
        this.#factories = data.factories;
        this.#answerMs = answerMs(data);
        return data;
      }
      this.abandon("setup", `gave a bad answer to "initialize" (${firstIssue(error)})`);
    } catch (error) {
      this.abandon("setup", `refused "initialize": ${showError(error)}`);
    }
    return undefined;
  }

  /** `params` is in its JSON form. */
  request(method: string, params: object): Promise<unknown> {
    const ask = (): Promise<unknown> => this.#carrying(() => this.#peer.request(method, params));
    return withDeadline(this.#answerMs, ask, () =>
      this.abandon("timeout", `did not answer "${method}" within ${this.#answerMs} ms`),
    );
  }

  /** The arguments are read at once, as an adapter in this process would read them. */
  invoke(
    request: string,
    params: object,
    given: unknown[],
    { share = false } = {},
  ): Promise<unknown> {
    return this.#carrying(() => {
      const args = given
        .slice(0, given.findLastIndex((one) => one !== undefined) + 1)
        .map((one) => this.#peer.encode(one, { share }));
      return this.request(request, { ...params, args, now: this.now() });
    });
  }

  /** Resolves to a stand-in for the adapter. */
  async open(request: "create" | "reopen", supplied: object): Promise<object> {
    const context = await this.#carrying(() => this.#peer.encode(supplied, { share: true }));
    const adapter = await this.request(request, { context, now: this.now() });
    if (this.idOf(adapter) !== undefined) return adapter as object;
    throw this.abandon("setup", `must answer "${request}" with a $remote, not ${show(adapter)}`);
  }

  idOf(adapter: unknown): string | undefined {
    return this.#peer.idOf(adapter);
  }

  /** Lets go of what the last case supplied. */
  beginCase(): void {
    this.uncarried = undefined;
    this.#peer.forgetShared();
  }

  /** Kills the program, and fails what it has not answered. `what` goes on from "The program". */
  abandon(kind: FailureKind, what: string): CaseFailure {
    const failure = { kind, summary: printable(`The program ${what}`), advice: ADVICE };
    const error = new CaseFailure(failure);
    if (this.isOpen) this.failure = failure;
    this.#peer.close(error);
    this.#stopped ??= this.#program.stop(0);
    return error;
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#program.stop(this.isWaiting ? 0 : EXIT_GRACE_MS);
    return this.#stopped;
  }

  /** What the program has said since the last call, as lines to put under a failure. */
  takeEvidence(): string[] {
    const [stderr, unfinished] = [this.#program.takeStderr(), this.#peer.unfinishedBytes];
    return [
      ...(unfinished > 0 && this.failure?.kind === "timeout"
        ? [`Its last ${unfinished} bytes of output have no line end.`]
        : []),
      ...(stderr ? ["The end of its standard error:", stderr.replace(/^/gm, "  ")] : []),
    ];
  }

  async #carrying<T>(work: () => T): Promise<Awaited<T>> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Uncarriable)) throw error;
      this.uncarried ??= `a wire that carries ${error.message}`;
      throw new CaseUnsupported(this.uncarried);
    }
  }
}
