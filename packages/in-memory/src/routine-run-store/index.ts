import {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  routineRunStoreMethods as methods,
  routineRunMoves as moves,
  type Page,
  parseArguments,
  type RoutineRun,
  type RoutineRunClaim,
  type RoutineRunKey,
  type RoutineRunListOptions,
  type RoutineRunStart,
  type RoutineRunStore,
  routineRunPosition,
  type Scope,
} from "@portproof/core";
import { sortedPage } from "../stores/paging.js";
import { ScopedMap } from "../stores/scoped-map.js";

const keyText = ({ routineId, runId }: RoutineRunKey): string => JSON.stringify([routineId, runId]);

export class InMemoryRoutineRunStore implements RoutineRunStore, CopySurface {
  readonly name = "routine-runs";
  readonly #runs = new ScopedMap<RoutineRun>();

  async claim(scope: Scope, start: RoutineRunStart): Promise<RoutineRunClaim> {
    [scope, start] = parseArguments(methods.claim, { scope, start });
    return this.#move(scope, start, (stored) => moves.claim(stored, start));
  }

  async claimCollection(scope: Scope, key: RoutineRunKey): Promise<RoutineRunClaim> {
    parseArguments(methods.claimCollection, { scope, key });
    return this.#move(scope, key, moves.claimCollection);
  }

  async record(scope: Scope, run: RoutineRun): Promise<RoutineRun> {
    [scope, run] = parseArguments(methods.record, { scope, run });
    return this.#move(scope, run, (stored) => moves.record(stored, run)).run;
  }

  async get(scope: Scope, key: RoutineRunKey): Promise<RoutineRun | undefined> {
    parseArguments(methods.get, { scope, key });
    return structuredClone(this.#runs.get(scope, keyText(key)));
  }

  async list(
    scope: Scope,
    routineId: string,
    options?: RoutineRunListOptions,
  ): Promise<Page<RoutineRun>> {
    const [, , { since = "", ...page }] = parseArguments(methods.list, {
      scope,
      routineId,
      options,
    });
    const runs = this.#runs
      .values(scope)
      .filter((run) => run.routineId === routineId && run.startedAt >= since);
    return sortedPage(runs, page, routineRunPosition, "descending");
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    return selector.kind === "all" ? this.#runs.clear(scope) : 0;
  }

  #move<Result extends { run?: RoutineRun }>(
    scope: Scope,
    key: RoutineRunKey,
    move: (stored: RoutineRun | undefined) => Result,
  ): Result {
    const result = move(this.#runs.get(scope, keyText(key)));
    if (result.run) this.#runs.set(scope, keyText(key), result.run);
    return structuredClone(result);
  }
}
