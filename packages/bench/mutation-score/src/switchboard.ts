import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { ROOT } from "./settings.js";

const require = createRequire(join(ROOT, "package.json"));
const IS_ACTIVE = /\bstryMutAct_\w+\("(\d+)"\)/g;
const COUNT_COVERAGE = /\bstryCov_\w+\("[\d", ]+\)/g;
// A whole contract takes less.
const CASE_MICROSECONDS = 3_000_000;

function compile(code: string): (board?: object) => unknown {
  const run = compileFunction(`"use strict";${code}`, ["module", "require", "$board"]);
  return (board) => {
    const module = { exports: { Adapter: undefined } };
    run(module, require, board);
    return module.exports.Adapter;
  };
}

/** Loads the instrumented adapter, and switches its mutants on, one at a time. */
export class Switchboard {
  /** Read by the mutated code. */
  active = -1;
  /** The mutant has run far longer, or far more often, than the code that it replaces. */
  isEndless = false;
  #hits = 0;
  #hitLimit = 0;
  #cpuAtStart = process.cpuUsage();
  readonly #code: string;
  readonly #load: (board: object) => unknown;

  constructor(code: string) {
    this.#code = code;
    // Stryker's own switches count coverage on every pass, which slows a hot loop many times over.
    const lean = code
      .replace(IS_ACTIVE, "($$board.active === $1 && $$board.hit())")
      .replace(COUNT_COVERAGE, "0");
    this.#load = compile(lean);
  }

  /** The adapter as Stryker wrote it, which reports its coverage. */
  counting(): unknown {
    return compile(this.#code)();
  }

  /** Each mutant gets a load of its own, so that no cache that an earlier one filled decides its fate. */
  mutated(id: string, whileLoading: boolean, hitLimit = Number.POSITIVE_INFINITY): unknown {
    this.active = whileLoading ? Number(id) : -1;
    this.isEndless = false;
    this.#hits = 0;
    this.#hitLimit = hitLimit;
    this.startCase();
    const adapter = this.#load(this);
    this.active = Number(id);
    return adapter;
  }

  /** Gives the next case its share of processor time, which a busy machine does not shorten. */
  startCase(): void {
    this.#cpuAtStart = process.cpuUsage();
  }

  hit(): true {
    // Reading the time is a system call, so it is done only now and then.
    const isLate =
      ++this.#hits % 4096 === 0 && process.cpuUsage(this.#cpuAtStart).user > CASE_MICROSECONDS;
    this.isEndless ||= isLate || this.#hits > this.#hitLimit;
    if (this.isEndless) throw new Error("The mutant loops without end.");
    return true;
  }
}
