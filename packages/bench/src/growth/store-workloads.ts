import {
  type AccessEvents,
  type EpisodeInput,
  type EpisodeQuery,
  type EpisodeStore,
  type ErasableEpisodes,
  type ErasureWatermarks,
  episodeId,
  type MessageLog,
  type ProfileStore,
  type RoutineRunStore,
  type RoutineStore,
  type SessionMessage,
  type SessionStore,
  type SpendStore,
} from "@portproof/core";
import { done, idOf, PAGE, type Port, SCOPE, textOf, timeOf, twoPages } from "./workload.js";

const budget = { items: PAGE.limit, characters: 100_000 };

const message = (row: number): SessionMessage => ({
  id: idOf(row),
  role: "user",
  content: textOf(row),
  at: timeOf(row),
});

export const sessions: Port<SessionStore> = {
  name: "SessionStore",
  // Every other row joins one long session, and the rest start their own.
  load: (store, row) => store.append(SCOPE, row % 2 ? idOf(row) : "long", [message(row)]),
  linear: {
    "load a whole session": async (store, { size }) =>
      (await store.load(SCOPE, "long")).length === size / 2,
  },
  flat: {
    "load the last": async (store) => (await store.load(SCOPE, "long", { last: 20 })).length === 20,
    "load after": async (store, { size }) =>
      (await store.load(SCOPE, "long", { after: idOf(size / 2), ...PAGE })).length === PAGE.limit,
    list: (store) => twoPages((page) => store.list(SCOPE, page)),
    append: (store, { size, turn }) => store.append(SCOPE, "long", [message(size + turn)]),
    delete: (store, { row }) => store.delete(SCOPE, idOf(row | 1)).then(done),
  },
};

const episode = (row: number): EpisodeInput => ({
  at: timeOf(row),
  kind: row < 2 * PAGE.limit ? "rare" : "note",
  summary: textOf(row),
  importance: 0.5,
  sessionId: idOf(row),
});
const episodeAt = (row: number): string => episodeId(SCOPE, episode(row));
const fullQuery = async (store: EpisodeStore, query: Partial<EpisodeQuery>): Promise<boolean> =>
  (await store.query(SCOPE, { ...query, budget })).items.length === budget.items;

export const episodes: Port<EpisodeStore & ErasableEpisodes> = {
  name: "EpisodeStore",
  load: (store, row) => store.append(SCOPE, episode(row)),
  linear: { "query by text": (store) => fullQuery(store, { text: "topic7" }) },
  flat: {
    get: (store, { row }) => store.get(SCOPE, episodeAt(row)),
    query: (store) => fullQuery(store, {}),
    "query a rare kind": (store) => fullQuery(store, { kinds: ["rare"] }),
    "query two kinds": (store) => fullQuery(store, { kinds: ["rare", "note"] }),
    "query until": (store, { size }) =>
      fullQuery(store, { until: timeOf(size / 2), includeArchived: true }),
    "select a session": async (store, { row }) =>
      (await store.select(SCOPE, { kind: "sessions", ids: [idOf(row)] })).length === 1,
    append: (store, { size, turn }) => store.append(SCOPE, episode(size + turn)),
    archive: (store, { row }) => store.archive(SCOPE, [episodeAt(row)]),
    tombstone: (store, { row }) => store.tombstone(SCOPE, [episodeAt(row)]),
  },
};

const observe = (store: ProfileStore, key: string, row: number): Promise<unknown> =>
  store.observe(SCOPE, [
    { key, value: row, confidence: 0.5, at: timeOf(row), sourceEpisodeIds: [idOf(row)] },
  ]);

export const profile: Port<ProfileStore> = {
  name: "ProfileStore",
  // Every other row supersedes one fact, and the rest have keys of their own.
  load: (store, row) => observe(store, row % 2 ? idOf(row) : "mood", row),
  flat: {
    get: async (store) => (await store.get(SCOPE, { budget })).items.length === budget.items,
    history: (store) => twoPages((page) => store.history(SCOPE, "mood", page)),
    observe: (store, { size, turn }) => observe(store, "mood", size + turn),
    setIdentity: (store, { turn }) => store.setIdentity(SCOPE, { name: idOf(turn) }).then(done),
    invalidateBySource: (store, { row }) => store.invalidateBySource(SCOPE, [idOf(row)]),
  },
};

const counters = (row: number) => ({ sessionId: idOf(row), at: timeOf(row * 3600) });

export const spend: Port<SpendStore> = {
  name: "SpendStore",
  load: (store, row) => store.add(SCOPE, { ...counters(row), amount: 1 }),
  flat: {
    peek: async (store, { row }) => (await store.peek(SCOPE, counters(row))).sessionTotal === 1,
    add: (store, { row }) => store.add(SCOPE, { ...counters(row), amount: 1 }),
  },
};

const routine = (row: number) => ({ id: idOf(row), goal: textOf(row), schedule: "0 9 * * *" });

export const routines: Port<RoutineStore> = {
  name: "RoutineStore",
  load: (store, row) => store.register(SCOPE, routine(row)),
  flat: {
    get: (store, { row }) => store.get(SCOPE, idOf(row)),
    list: (store) => twoPages((page) => store.list(page)),
    register: (store, { row }) => store.register(SCOPE, routine(row)),
    cancel: (store, { row }) => store.cancel(SCOPE, idOf(row)).then(done),
  },
};

const run = (row: number) => ({ routineId: "daily", runId: idOf(row), startedAt: timeOf(row) });

export const routineRuns: Port<RoutineRunStore> = {
  name: "RoutineRunStore",
  load: (store, row) => store.claim(SCOPE, run(row)),
  flat: {
    get: (store, { row }) => store.get(SCOPE, run(row)),
    list: (store) => twoPages((page) => store.list(SCOPE, "daily", page)),
    "list since": async (store, { size }) =>
      (await store.list(SCOPE, "daily", { since: timeOf(size - 5) })).items.length === 5,
    record: (store, { row }) => store.record(SCOPE, { ...run(row), state: "submitted" }),
    claimCollection: async (store, { row }) =>
      (await store.claimCollection(SCOPE, run(row))).claimed,
  },
};

const selector = (row: number) => ({ kind: "sessions" as const, ids: [idOf(row)] });

export const watermarks: Port<ErasureWatermarks> = {
  name: "ErasureWatermarks",
  load: (store, row) => store.raise(SCOPE, selector(row), timeOf(row)),
  flat: {
    get: (store, { row }) => store.get(SCOPE, selector(row)),
    raise: (store, { row }) => store.raise(SCOPE, selector(row), timeOf(row + 1)).then(done),
  },
};

export const accessEvents: Port<AccessEvents> = {
  name: "AccessEvents",
  load: (store, row) =>
    store.record(SCOPE, {
      id: idOf(row),
      actor: "ada",
      at: timeOf(row),
      selector: selector(row),
      counts: { episodes: 1, facts: 0, copies: 0 },
      complete: true,
    }),
  flat: {
    list: (store) => twoPages((page) => store.list(SCOPE, page)),
    record: (store, { size, turn }) => accessEvents.load(store, size + turn).then(done),
  },
};

export const messageLog: Port<MessageLog> = {
  name: "MessageLog",
  load: (log, row) => log.append("long", [{ role: "user", content: textOf(row) }]),
  linear: { read: async (log, { size }) => (await log.read("long")).length === size },
  flat: {
    "read the last": async (log) => (await log.read("long", { last: 20 })).length === 20,
    append: (log, { row }) => messageLog.load(log, row).then(done),
  },
};
