import type { ManualClock } from "./clock.js";

type Awaitable<T> = T | PromiseLike<T>;

/** The types that one contract is written against. */
export interface Shape {
  /** What `create` returns. */
  adapter: object;
  /** What a fixture may declare, with the defaults filled in. */
  capabilities: object;
  /** What the contract adds to the context of `create` and `reopen`. */
  supplies: object;
  /** Fixture members of the contract's own. */
  members: object;
}

export interface BaseContext {
  /** Unique to one `create`, and safe as a table, schema, index or file name. */
  readonly namespace: string;
  /** An empty folder, unique to one `create` and removed when the case ends. */
  readonly tmpDir: string;
  /** The URL to connect to: the fixture's `backend`, or a proxy before it. Without one, "". */
  readonly backend: string;
  /** Stands still unless the case moves it. */
  readonly clock: ManualClock;
  /** Aborted when the case runs out of time or is interrupted, and after its clean-up. */
  readonly signal: AbortSignal;
  /** Runs `cleanUp` once every handle of the case is disposed of, last registered first. */
  defer(cleanUp: () => unknown): void;
}

export type Context<S extends Shape> = BaseContext & S["supplies"];

/** What the adapter takes as a namespace. What is stated here must work, and no more is tried. */
export interface NamespaceForm {
  /** 12 or more. */
  maxLength?: number;
  dash?: boolean;
  /** With `false`, no namespace has one. */
  underscore?: boolean;
}

/** Makes a set-up call on an object that is already there: once or, in OPS-01, five times at once. */
export type RunSetUp = (call: () => unknown) => Promise<unknown>;

/** An earlier release of the adapter. */
export interface PreviousRelease<S extends Shape> {
  create(context: Context<S>): Awaitable<S["adapter"]>;
  setUp?(context: Context<S>, run: RunSetUp): unknown;
  // biome-ignore lint/suspicious/noExplicitAny: its class is not that of today's adapter
  dispose?(adapter: any): unknown;
}

export interface BaseFixture<S extends Shape, A> {
  /** What reports call this subject. */
  name?: string;
  /** A fresh, empty adapter. A case may ask for several, which must share nothing. */
  create(context: Context<S>): Awaitable<A>;
  /** Another handle on the data that `create` made for this `namespace` and `tmpDir`. */
  reopen?(context: Context<S>): Awaitable<NoInfer<A>>;
  /** Called for each handle, also after a failure or a time-out. It must keep the data. */
  dispose?(adapter: NoInfer<A>): unknown;
  /** Awaited between a write and the next read, for eventually consistent stores. */
  settle?(adapter: NoInfer<A>): unknown;
  /** The adapter's own step that makes its tables or index. It runs before `create`, and again. */
  setUp?(context: Context<S>, run: RunSetUp): unknown;
  /** The URL of the server behind the adapter. Connect to `context.backend`, never to this. */
  backend?: string | (() => Awaitable<string>) | undefined;
  /** What it wrote must be whole after today's `setUp` and `reopen`. */
  previous?: PreviousRelease<S> | undefined;
  namespaces?: NamespaceForm;
  /**
   * How many cases may run at once, each in its own namespace. 1 by default. The verdicts and their
   * order stay the same. A program over the wire gets one at a time.
   */
  concurrency?: number;
  /** Runs once before the first case: start a server here. */
  beforeAll?(): unknown;
  /** Runs once after the last case, also when `beforeAll` failed. */
  afterAll?(): unknown;
  capabilities?: Partial<S["capabilities"]>;
  /** Rule or case id → reason. It still runs, and fails the run once it passes. */
  knownFailures?: Readonly<Record<string, string>>;
  /** Rule id, case id or tag → reason, for what kills the process or cannot be proved here. */
  skip?: Readonly<Record<string, string>>;
  /**
   * Pins the cases to one revision, so that an upgrade cannot add failures. By default the latest.
   */
  ruleSet?: number;
  /**
   * The limit of one case, 10 s by default. A `large` or `generated` one gets six times as long.
   */
  timeoutMs?: number;
  /** Seeds generated inputs. 1 by default. */
  seed?: number;
  /** Keeps each `generated` case trying new inputs for this long. */
  budgetMs?: number;
}

export type Fixture<S extends Shape, A extends S["adapter"] = S["adapter"]> = BaseFixture<S, A> &
  S["members"];
