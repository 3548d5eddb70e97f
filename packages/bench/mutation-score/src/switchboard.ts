import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { ROOT } from "./settings.js";

const require = createRequire(join(ROOT, "package.json"));
const IS_ACTIVE = /\bstryMutAct_\w+\("(\d+)"\)/g;
const COUNT_COVERAGE = /\bstryCov_\w+\("[\d", ]+\)/g;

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
  #hitsLeft = 0;
  #unmutated: unknown;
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

  /** A mutant that runs while the module loads needs a load of its own. */
  mutated(id: string, whileLoading: boolean, hitLimit = Number.POSITIVE_INFINITY): unknown {
    this.active = -1;
    this.#unmutated ??= this.#load(this);
    this.active = Number(id);
    this.#hitsLeft = hitLimit;
    return whileLoading ? this.#load(this) : this.#unmutated;
  }

  /** The mutant has run far more often than the code that it replaces. */
  get isEndless(): boolean {
    return this.#hitsLeft < 0;
  }

  hit(): true {
    if (--this.#hitsLeft < 0) throw new Error("The mutant loops without end.");
    return true;
  }
}
