import type { Fixture, Mutant, Shape, Variant } from "@portproof/kit";
import { roundTrip } from "./faults.js";

/** A plug-in of any seam, as a function of what it reads. */
export type Call<Input, Answer> = (input: Input, signal: AbortSignal) => Promise<Answer>;

/** One seam, as far as the faults that every plug-in can have depend on it. */
export interface Workshop<S extends Shape, Input, Answer> {
  sound(input: Input): Answer | Promise<Answer>;
  fixtureOf(make: () => Call<Input, Answer>): Fixture<S>;
  /** The text that the plug-in reads. */
  textOf(input: Input): string;
  /** The answer, with `text` added to its wording. */
  saying(answer: Answer, text: string): Answer;
  /** What a catch block might return. */
  fallback: Answer;
  /** Changes the input in place. */
  edit(input: Input): void;
  /** An optional field that the examples have. */
  optionalOf(input: Input): unknown;
}

const down = (): Promise<never> => Promise.reject(new Error("503 Service Unavailable"));

function stall(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

/** Builds the fixtures of one seam, and the mutants and variants that all seams share. */
export class PluginSpecimens<S extends Shape, Input, Answer> {
  readonly #shop: Workshop<S, Input, Answer>;
  readonly #sound: Call<Input, Answer>;

  constructor(shop: Workshop<S, Input, Answer>) {
    this.#shop = shop;
    this.#sound = async (input) => shop.sound(input);
  }

  fixture(
    make: () => Call<Input, Answer> = () => this.#sound,
    backends: { failing?: Call<Input, Answer>; stalled?: Call<Input, Answer> } = {},
  ): Fixture<S> {
    const stalled: Call<Input, Answer> = async (_, signal) => {
      signal.throwIfAborted();
      return stall(signal);
    };
    return {
      ...this.#shop.fixtureOf(make),
      capabilities: { deterministic: true },
      failing: this.#shop.fixtureOf(() => backends.failing ?? down).create,
      stalled: this.#shop.fixtureOf(() => backends.stalled ?? stalled).create,
    };
  }

  /** `call` need not keep to the seam's types. */
  mutant(
    breaks: string,
    name: string,
    mistake: string,
    call: (input: Input) => unknown,
  ): Mutant<S> {
    return {
      breaks,
      name,
      mistake,
      fixture: this.fixture(() => async (input) => (await call(input)) as Answer),
    };
  }

  sharedMutants(): Mutant<S>[] {
    const { sound, textOf, saying, fallback, edit, optionalOf } = this.#shop;
    const ending = (input: Input): string => textOf(input).slice(-60).toWellFormed();
    const stateful = (
      name: string,
      mistake: string,
      make: () => Call<Input, Answer>,
    ): Mutant<S> => ({
      breaks: "PLG-03",
      name,
      mistake,
      fixture: this.fixture(make),
    });
    const backed = (
      breaks: string,
      name: string,
      mistake: string,
      backends: Parameters<this["fixture"]>[1],
    ): Mutant<S> => ({
      breaks,
      name,
      mistake,
      fixture: this.fixture(undefined, backends),
    });
    const check = (holds: (input: Input) => unknown) => (input: Input) => {
      if (!holds(input)) throw new TypeError("Cannot handle this input");
      return sound(input);
    };
    return [
      this.mutant("PLG-01", "edits-input", "changes its argument in place", (input) => {
        edit(input);
        return sound(input);
      }),
      this.mutant(
        "PLG-02",
        "needs-optional-field",
        "reads a field that may be absent",
        check(optionalOf),
      ),
      this.mutant(
        "PLG-02",
        "hand-built-json",
        "builds its request by joining strings",
        check((input) => JSON.parse(`"${textOf(input).replaceAll("\n", " ")} "`)),
      ),
      this.mutant(
        "PLG-02",
        "latin1-only",
        "encodes text with btoa",
        check((input) => btoa(`${textOf(input)} `)),
      ),
      this.mutant(
        "PLG-02",
        "overflows-context",
        "sends any length of text to a model that refuses it",
        check((input) => textOf(input).length < 32_000),
      ),
      stateful("keeps-chat-history", "sends earlier calls along as history", () => {
        let history = "";
        return async (input) => {
          const answer = saying(await sound(input), history);
          history = ending(input);
          return answer;
        };
      }),
      stateful(
        "input-in-a-field",
        "keeps the current input on the instance across an await",
        () => {
          let current = "";
          return async (input) => {
            current = ending(input);
            await roundTrip();
            return saying(await sound(input), current);
          };
        },
      ),
      ...(typeof fallback === "string"
        ? []
        : [
            stateful("shares-cached-answer", "returns the object in its cache", () => {
              const cache = new Map<string, Answer>();
              return async (input) => {
                if (!cache.has(textOf(input))) cache.set(textOf(input), await sound(input));
                return cache.get(textOf(input)) as Answer;
              };
            }),
          ]),
      this.mutant(
        "PLG-04",
        "stamps-the-time",
        "puts the wall clock into its answer",
        async (input) => saying(await sound(input), `${Date.now()}`),
      ),
      backed("PLG-05", "swallows-outage", "returns a default from its catch block", {
        failing: () => down().catch(() => fallback),
      }),
      backed(
        "PLG-06",
        "misses-earlier-abort",
        "listens for the abort, and never checks for one that came before",
        { stalled: (_, signal) => stall(signal) },
      ),
      backed("PLG-06", "resolves-on-abort", "treats an abort as an empty answer", {
        stalled: async (_, signal) =>
          signal.aborted ? down() : stall(signal).catch(() => fallback),
      }),
    ];
  }

  sharedVariants(): Variant<S>[] {
    const { sound, saying } = this.#shop;
    let calls = 0;
    return [
      {
        name: "slow-with-frozen-answers",
        fixture: this.fixture(
          () => (input) =>
            roundTrip().then(async () => Object.freeze(await sound(input)) as Answer),
        ),
      },
      {
        name: "new-wording-each-time",
        fixture: this.#shop.fixtureOf(
          () => async (input) => saying(await sound(input), `take ${++calls}`),
        ),
      },
    ];
  }
}
