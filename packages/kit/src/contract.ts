import type { z } from "zod";
import type { Assertions } from "./assertions.js";
import type { ManualClock } from "./clock.js";
import type { Failure } from "./failure.js";
import type { Context, Fixture, Shape } from "./fixture.js";
import type { PortModel } from "./model/model.js";
import type { Namespace, NamespaceOptions } from "./namespace.js";

/** What a case works with. Its functions may be destructured. */
export interface Check<S extends Shape> extends Assertions {
  /** A fresh adapter, whose calls are recorded and which is disposed of when the case ends. */
  create(supplies?: Partial<S["supplies"]>): Promise<S["adapter"]>;
  /** A fresh namespace, for a case about set-up, outages or upgrades. `create` takes all its steps. */
  namespace(options?: NamespaceOptions<S>): Promise<Namespace<S>>;
  /** The URL that the fixture's `backend` gives. */
  backend(): Promise<string | undefined>;
  /** Another handle on the same data. `handle` may be open or already disposed of. */
  reopen(handle: S["adapter"], supplies?: Partial<S["supplies"]>): Promise<S["adapter"]>;
  /** Disposes of a handle before the case ends. */
  dispose(handle: S["adapter"]): Promise<void>;
  /** Waits until the writes made so far can be read through `handle`. */
  settle(handle: S["adapter"]): Promise<void>;
  /** The object that the fixture made, for handing back to the fixture's own members. */
  unwrap(handle: S["adapter"]): S["adapter"];
  /** The context that the handle was opened with. */
  contextOf(handle: S["adapter"]): Context<S>;
  /** Whether the fixture meets these, as a case's `needs`. */
  has(...needs: Need<S>[]): boolean;
  /** Records the calls made to another object too, such as one store of several in an adapter. */
  trace<T extends object>(label: string, target: T): T;
  /** Runs `work` once per run of the suite and shares its result between cases. */
  once<T>(key: string, work: () => Promise<T>): Promise<T>;
  /** Adds a line to the case's result, such as a figure that it measured. */
  note(text: string): void;
  defer(cleanUp: () => unknown): void;
  /** Ends the case as unsupported, for a declared limit that `needs` cannot express. */
  unsupported(capability: string): never;
  /** Ends the case as skipped, where this run could not put it to the test. Give the remedy. */
  skip(reason: string): never;
  readonly capabilities: S["capabilities"];
  readonly fixture: Fixture<S>;
  readonly clock: ManualClock;
  readonly signal: AbortSignal;
  readonly seed: number;
  /** How long a `generated` case goes on after its quick pass. 0 unless a deep run was asked for. */
  readonly budgetMs: number;
  /** The time limit of this case, the budget included. */
  readonly timeoutMs: number;
}

/** A capability or fixture member that must be set, or a named test of the capabilities. */
export type Need<S extends Shape> =
  | Extract<keyof S["capabilities"] | keyof S["members"], string>
  | "reopen"
  | "settle"
  | "setUp"
  | "backend"
  | "previous"
  | { readonly name: string; met(capabilities: S["capabilities"]): boolean };

/**
 * `race`: proves something only where calls really overlap. `aliasing`: only where objects are
 * shared in one process. `large`: writes much or waits long, and gets a longer time limit.
 * `generated`: tries seeded inputs, for as long as `budgetMs` allows, under that longer limit.
 * `probe`: made by `portproof/probes` from a port's slots.
 */
export const TAGS = ["race", "aliasing", "large", "generated", "probe"] as const;
export type Tag = (typeof TAGS)[number];

type CheckFunction<S extends Shape> = (t: Check<S>) => Promise<void>;

interface Conditions<S extends Shape> {
  needs?: readonly Need<S>[];
  tags?: readonly Tag[];
  /** The rule set that added it. */
  since?: number;
}

export interface CaseDefinition<S extends Shape> extends Conditions<S> {
  /** Replaces the rule's likely mistake. */
  mistake?: string;
  check: CheckFunction<S>;
}

/** Its `needs`, `tags` and `since` apply to each of its cases. */
export interface RuleDefinition<S extends Shape> extends Conditions<S> {
  id: string;
  /** The promise, in one line. */
  title: string;
  /** What most likely went wrong when it fails. */
  mistake: string;
  /** No adapter can break it, only the code that runs on top, so it needs no mutant. */
  builtIn?: boolean;
  /** It comes from a library that proves it, so `describeProof` asks no mutant for it. */
  proved?: boolean;
  cases: Readonly<Record<string, CheckFunction<S> | CaseDefinition<S>>>;
}

export interface Case<S extends Shape> extends Required<CaseDefinition<S>> {
  /** `RULE-ID/name` */
  readonly id: string;
  readonly name: string;
}

export interface Rule<S extends Shape> {
  readonly id: string;
  readonly title: string;
  readonly mistake: string;
  readonly builtIn: boolean;
  readonly proved?: boolean | undefined;
  readonly cases: readonly Case<S>[];
  /** A history rule's model, which the crash check uses too. */
  model?(t: Check<S>): PortModel<AnyShape, S["adapter"]>;
}

export interface MemberDefinition {
  about: string;
  required?: boolean;
}

export interface Discovery<Capabilities> {
  found: Partial<Capabilities>;
  /** A capability, or one of its values as in `filters: in` → why the adapter lacks it. */
  lacking: Record<string, string>;
}

export interface ContractDefinition<S extends Shape> {
  /** In kebab case. */
  id: string;
  /** One line on what it grades. */
  title: string;
  rules: readonly Rule<S>[];
  /** Methods that every adapter must have. */
  methods?: readonly string[];
  /**
   * Capability → the optional methods behind it, or a test of the adapter. From rule set 2, the
   * capability is on for an adapter that has them all, unless the fixture says `false`.
   */
  optionalMethods?: {
    readonly [Name in keyof S["capabilities"]]?:
      | readonly string[]
      | ((adapter: S["adapter"]) => boolean);
  };
  /** Its adapters may come from a bridge, whose default capabilities count from rule set 2. */
  bridged?: boolean;
  /** Give each field a default and a description. */
  capabilities?: z.ZodObject & z.ZodType<S["capabilities"]>;
  members?: { readonly [Name in keyof S["members"]]-?: MemberDefinition };
  /** The defaults of what `create` is supplied with. A case may override them. */
  supplies?(run: {
    capabilities: S["capabilities"];
    fixture: Fixture<S>;
    namespace: string;
  }): S["supplies"];
  /** For a port whose adapters declare capabilities themselves. Read once, from a fresh adapter. */
  declaredBy?(adapter: S["adapter"]): Partial<S["capabilities"]>;
  /** Says what is wrong with a fixture beyond its capabilities, or returns nothing. */
  validate?(fixture: Fixture<S>, capabilities: S["capabilities"]): string | undefined;
  /** The capability that would settle a refusal, as a fixture declares it: `ids: "uuid"`. */
  settledBy?(failure: Failure, capabilities: S["capabilities"]): string | undefined;
  /** For `portproof probe`: finds by experiment the capabilities that no case tells from a fault. */
  discover?(t: Check<S>): Promise<Discovery<S["capabilities"]>>;
  /** Turns another kind of export, such as a bare subject, into a fixture for the command. */
  adopt?(exported: object): Fixture<S> | undefined;
  /** The time limit of one case, where the fixture sets none and 10 s would be unfair. */
  timeoutMs?(capabilities: S["capabilities"]): number | undefined;
  /** The newest rule set. By default the package's, or the highest `since` of any case. */
  ruleSet?: number;
}

export interface Contract<S extends Shape> extends ContractDefinition<S> {
  ruleSet: number;
}

// biome-ignore lint/suspicious/noExplicitAny: a list of contracts mixes unrelated shapes
export type AnyShape = any;
export type AnyContract = Contract<AnyShape>;

/** The number is one for the whole package, so any fixture may pin it. */
const NEWEST_RULE_SET = 2;
const KEBAB_CASE = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function rule<S extends Shape>(definition: RuleDefinition<S>): Rule<S> {
  const { id, title, mistake, builtIn = false, needs = [], tags = [], since = 1 } = definition;
  if (!/^[^\s/]+$/.test(id)) throw new TypeError(`Rule id "${id}" may hold no space or slash.`);
  const cases = Object.entries(definition.cases).map(([name, given]): Case<S> => {
    if (!KEBAB_CASE.test(name)) throw new TypeError(`Name the case ${id}/${name} in kebab case.`);
    const own: CaseDefinition<S> = typeof given === "function" ? { check: given } : given;
    return {
      id: `${id}/${name}`,
      name,
      needs: [...needs, ...(own.needs ?? [])],
      tags: [...tags, ...(own.tags ?? [])],
      since: Math.max(since, own.since ?? 1),
      mistake: own.mistake ?? mistake,
      check: own.check,
    };
  });
  if (cases.length === 0) throw new TypeError(`Rule ${id} has no case.`);
  return { id, title, mistake, builtIn, proved: definition.proved, cases };
}

export function defineContract<S extends Shape>(definition: ContractDefinition<S>): Contract<S> {
  const { id, rules } = definition;
  if (!KEBAB_CASE.test(id)) throw new TypeError(`Name the contract "${id}" in kebab case.`);
  if (rules.length === 0) throw new TypeError(`Contract ${id} has no rule.`);
  const repeated = rules.find((one, at) => rules.findIndex((other) => other.id === one.id) < at);
  if (repeated) throw new TypeError(`Contract ${id} lists the rule ${repeated.id} twice.`);
  const newest = Math.max(...rules.flatMap((one) => one.cases.map(({ since }) => since)));
  return { ...definition, ruleSet: Math.max(newest, definition.ruleSet ?? NEWEST_RULE_SET) };
}

export function needName(need: Need<AnyShape>): string {
  return typeof need === "string" ? need : need.name;
}
