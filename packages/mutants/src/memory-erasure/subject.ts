import type { ProbedSurface } from "@portproof/contracts";
import { type Clock, systemClock } from "@portproof/core";
import {
  InMemoryAccessEvents,
  InMemoryEpisodeStore,
  InMemoryExecutionResultStore,
  InMemoryProfileStore,
  InMemoryRoutineRunStore,
  InMemoryRoutineStore,
  InMemorySearchProvider,
  InMemorySessionStore,
  InMemorySpendStore,
  InMemoryWatermarks,
} from "@portproof/in-memory";
import { probedSurfaces, RESULT_POLICY } from "./probed-surfaces.js";

export interface InMemorySubject {
  episodes: InMemoryEpisodeStore;
  profile: InMemoryProfileStore;
  watermarks: InMemoryWatermarks;
  accessEvents: InMemoryAccessEvents;
  spend: InMemorySpendStore;
  surfaces: ProbedSurface[];
}

export function inMemorySubject(clock: Clock = systemClock): InMemorySubject {
  const watermarks = new InMemoryWatermarks();
  return {
    episodes: new InMemoryEpisodeStore({ watermarks }),
    profile: new InMemoryProfileStore({ clock, watermarks }),
    watermarks,
    accessEvents: new InMemoryAccessEvents(),
    spend: new InMemorySpendStore(),
    surfaces: probedSurfaces({
      sessions: new InMemorySessionStore({ clock }),
      routines: new InMemoryRoutineStore({ clock }),
      runs: new InMemoryRoutineRunStore(),
      search: new InMemorySearchProvider(),
      results: new InMemoryExecutionResultStore({ policy: RESULT_POLICY, clock }),
    }),
  };
}
