import {
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  routineRunStoreMethods as methods,
  type Page,
  parseArguments,
  type RoutineRun,
  type RoutineRunClaim,
  type RoutineRunKey,
  type RoutineRunListOptions,
  type RoutineRunStart,
  type RoutineRunStore,
  type Scope,
  scopeKey,
} from "@portproof/core";
import { routineRunMoves as moves, routineRunPosition } from "@portproof/core/internal";
import { jsonCopy } from "../stores/json-copy.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

const keyText = ({ routineId, runId }: RoutineRunKey): string => JSON.stringify([routineId, runId]);

export class InMemoryRoutineRunStore implements RoutineRunStore, CopySurface {
  readonly name = "routine-runs";
  readonly #runs = new ScopedMap<RoutineRun>();
  readonly #byRoutine = new SortedRows(routineRunPosition, "descending");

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
    return jsonCopy(this.#runs.get(scope, keyText(key)));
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
    const asLongAs = ({ startedAt }: RoutineRun): boolean => startedAt >= since;
    return pageOf(this.#byRoutine, scopeKey(scope, routineId), { ...page, asLongAs });
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind !== "all") return 0;
    for (const run of this.#runs.values(scope))
      this.#byRoutine.clear(scopeKey(scope, run.routineId));
    return this.#runs.clear(scope);
  }

  #move<Result extends { run?: RoutineRun }>(
    scope: Scope,
    key: RoutineRunKey,
    move: (stored: RoutineRun | undefined) => Result,
  ): Result {
    const before = this.#runs.get(scope, keyText(key));
    const result = move(before);
    if (result.run) {
      this.#runs.set(scope, keyText(key), result.run);
      this.#byRoutine.delete(scopeKey(scope, key.routineId), before);
      this.#byRoutine.add(scopeKey(scope, key.routineId), result.run);
    }
    return jsonCopy(result);
  }
}
