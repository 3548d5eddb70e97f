import type { ProbedSurface } from "@portproof/contracts";
import {
  type CopySurface,
  type ExecutionResultStore,
  type RecordRef,
  type RecordSearchProvider,
  type RoutineRunStore,
  type RoutineStore,
  type Scope,
  type SessionStore,
  scopeKey,
} from "@portproof/core";
import { searchIndexSurface } from "@portproof/runtime";

export interface CopyStores {
  sessions: SessionStore & CopySurface;
  routines: RoutineStore & CopySurface;
  runs: RoutineRunStore & CopySurface;
  search: RecordSearchProvider;
  results: ExecutionResultStore;
}

export const RESULT_POLICY = { maxBytes: 10_000, retentionMs: 30 * 86_400_000 };

const AT = "2024-03-01T12:00:00Z";
const refOf = (scope: Scope, name: string): RecordRef => ({
  scope: scopeKey(scope),
  kind: "episode",
  name,
});

/** The stores that keep copies, on any backend, as the erasure suite takes them. */
export function probedSurfaces({
  sessions,
  routines,
  runs,
  search,
  results,
}: CopyStores): ProbedSurface[] {
  return [
    {
      surface: sessions,
      keyedBy: "session",
      plant: (scope, { text, sessionId, episodeId }) =>
        sessions.append(scope, sessionId, [{ id: episodeId, role: "user", content: text, at: AT }]),
      holds: async (scope, { text, sessionId }) =>
        (await sessions.load(scope, sessionId)).some(({ content }) => content === text),
    },
    {
      surface: routines,
      plant: (scope, { text, episodeId }) =>
        routines.register(scope, { id: episodeId, goal: text, schedule: "@daily" }),
      holds: async (scope, { episodeId }) => Boolean(await routines.get(scope, episodeId)),
    },
    {
      surface: runs,
      async plant(scope, { text, episodeId: routineId }) {
        await runs.claim(scope, { routineId, runId: "claimed", startedAt: AT, warnings: [text] });
        await runs.record(scope, {
          routineId,
          runId: "done",
          startedAt: AT,
          state: "delivered",
          output: text,
        });
      },
      holds: async (scope, { episodeId }) => (await runs.list(scope, episodeId)).items.length > 0,
    },
    {
      surface: searchIndexSurface(search, refOf),
      keyedBy: "episode",
      plant: (scope, { text, episodeId }) =>
        search.index([{ ...refOf(scope, episodeId), title: text, text }]),
      holds: async (scope, { text, episodeId }) =>
        (await search.search({ scope: scopeKey(scope), query: text, k: 10 })).some(
          ({ name }) => name === episodeId,
        ),
    },
    {
      surface: results,
      keyedBy: "session",
      async plant(scope, { text, sessionId, episodeId }) {
        const call = { operationKey: episodeId, callId: episodeId, sessionId };
        await results.reserve(scope, call);
        await results.write(scope, call, { content: text });
      },
      async holds(scope, { text, sessionId, episodeId }) {
        const call = { operationKey: episodeId, callId: episodeId, sessionId };
        return JSON.stringify(await results.read(scope, call)).includes(text);
      },
    },
  ];
}
