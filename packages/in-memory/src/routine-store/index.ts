import {
  type Clock,
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  routineStoreMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Routine,
  type RoutineDefinition,
  type RoutineStore,
  type Scope,
  systemClock,
} from "@portproof/core";
import { routinePosition } from "@portproof/core/internal";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

const EVERY_SCOPE = "every scope";

export class InMemoryRoutineStore implements RoutineStore, CopySurface {
  readonly name = "routines";
  readonly #routines = new ScopedMap<Routine>();
  readonly #inOrder = new SortedRows(routinePosition, "ascending");
  readonly #clock: Clock;

  constructor(options: { clock?: Clock } = {}) {
    const { clock = systemClock } = checkOptions(options);
    this.#clock = clock;
  }

  async register(scope: Scope, routine: RoutineDefinition): Promise<Routine> {
    [scope, routine] = parseArguments(methods.register, { scope, routine });
    const registeredAt =
      this.#routines.get(scope, routine.id)?.registeredAt ?? this.#clock.now().toISOString();
    const stored = { ...routine, scope, registeredAt };
    this.#routines.set(scope, routine.id, stored);
    this.#inOrder.add(EVERY_SCOPE, stored);
    return jsonCopy(stored);
  }

  async get(scope: Scope, id: string): Promise<Routine | undefined> {
    return jsonCopy(this.#routines.get(...parseArguments(methods.get, { scope, id })));
  }

  async cancel(scope: Scope, id: string): Promise<void> {
    parseArguments(methods.cancel, { scope, id });
    this.#inOrder.delete(EVERY_SCOPE, this.#routines.get(scope, id));
    this.#routines.delete(scope, id);
  }

  async list(options?: PageOptions): Promise<Page<Routine>> {
    const [page] = parseArguments(methods.list, { options });
    return pageOf(this.#inOrder, EVERY_SCOPE, page);
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind !== "all") return 0;
    for (const routine of this.#routines.values(scope)) this.#inOrder.delete(EVERY_SCOPE, routine);
    return this.#routines.clear(scope);
  }
}
