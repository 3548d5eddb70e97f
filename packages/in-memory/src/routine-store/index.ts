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
  routinePosition,
  type Scope,
  systemClock,
} from "@portproof/core";
import { sortedPage } from "../stores/paging.js";
import { ScopedMap } from "../stores/scoped-map.js";

export class InMemoryRoutineStore implements RoutineStore, CopySurface {
  readonly name = "routines";
  readonly #routines = new ScopedMap<Routine>();
  readonly #clock: Clock;

  constructor({ clock = systemClock }: { clock?: Clock } = {}) {
    this.#clock = clock;
  }

  async register(scope: Scope, routine: RoutineDefinition): Promise<Routine> {
    [scope, routine] = parseArguments(methods.register, { scope, routine });
    const registeredAt =
      this.#routines.get(scope, routine.id)?.registeredAt ?? this.#clock.now().toISOString();
    const stored = { ...routine, scope, registeredAt };
    this.#routines.set(scope, routine.id, stored);
    return structuredClone(stored);
  }

  async get(scope: Scope, id: string): Promise<Routine | undefined> {
    return structuredClone(this.#routines.get(...parseArguments(methods.get, { scope, id })));
  }

  async cancel(scope: Scope, id: string): Promise<void> {
    this.#routines.delete(...parseArguments(methods.cancel, { scope, id }));
  }

  async list(options?: PageOptions): Promise<Page<Routine>> {
    const [page] = parseArguments(methods.list, { options });
    return sortedPage(this.#routines.valuesOfEveryScope(), page, routinePosition, "ascending");
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    return selector.kind === "all" ? this.#routines.clear(scope) : 0;
  }
}
