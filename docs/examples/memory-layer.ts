import { join } from "node:path";
import type * as core from "@portproof/core";
import type { EmbeddingPort } from "@portproof/core";
import * as postgres from "@portproof/postgres";
import { createEraser, createMemory, memorySurface } from "@portproof/runtime";
import * as sqlite from "@portproof/sqlite";
import type { Pool } from "pg";

export async function openOnSqlite(folder: string, embedder: EmbeddingPort): Promise<Opened> {
  const file = { path: join(folder, "agent.db") };
  const stores = {
    source: new sqlite.SqliteSource(file),
    search: new sqlite.SqliteSearchProvider({ directory: join(folder, "index"), embedder }),
    sessions: new sqlite.SqliteSessionStore(file),
    episodes: new sqlite.SqliteEpisodeStore(file),
    profile: new sqlite.SqliteProfileStore(file),
    watermarks: new sqlite.SqliteWatermarks(file),
    accessEvents: new sqlite.SqliteAccessEvents(file),
  };
  return { ...stores, close: () => Promise.all(Object.values(stores).map((one) => one.close())) };
}

export async function openOnPostgres(database: Database, embedder: EmbeddingPort): Promise<Opened> {
  await postgres.migrate(database, [
    postgres.sourceMigrations,
    postgres.recordSearchMigrations,
    postgres.sessionStoreMigrations,
    postgres.episodeStoreMigrations,
    postgres.profileStoreMigrations,
  ]);
  return {
    source: new postgres.PostgresSource(database),
    search: new postgres.PostgresSearchProvider({ ...database, embedder }),
    sessions: new postgres.PostgresSessionStore(database),
    episodes: new postgres.PostgresEpisodeStore(database),
    profile: new postgres.PostgresProfileStore(database),
    watermarks: new postgres.PostgresWatermarks(database),
    accessEvents: new postgres.PostgresAccessEvents(database),
    close: async () => {}, // The pool is yours to end.
  };
}

type Database = { pool: Pool; schema: string };

interface Opened {
  source: core.Source;
  search: core.RecordSearchProvider;
  sessions: core.SessionStore & core.CopySurface;
  episodes: core.EpisodeStore & core.ErasableEpisodes;
  profile: core.ProfileStore & core.ErasableProfile;
  watermarks: core.ErasureWatermarks;
  accessEvents: core.AccessEvents;
  close(): Promise<unknown>;
}

const ada = { org: "acme", uid: "ada" };

export async function firstRun(open: () => Promise<Opened>): Promise<void> {
  const { source, search, sessions, episodes, profile, close } = await open();
  const memory = createMemory({ source, search });

  const [at, said] = [new Date().toISOString(), "our plane lands in Tokyo at noon"];
  await sessions.append(ada, "chat", [{ id: "1", role: "user", content: said, at }]);
  await episodes.append(ada, { at, kind: "note", summary: said, importance: 1, sessionId: "chat" });
  await profile.setIdentity(ada, { destination: "Tokyo" });

  const own = { tenant: ada.uid };
  await memory.remember(ada.org, "trip", { summary: said, sourceRefs: ["Session/chat"] }, own);
  await memory.remember(ada.org, "loan", { summary: "mortgage payments rose sharply" }, own);
  await close();
}

export async function afterRestart(open: () => Promise<Opened>): Promise<object> {
  const { source, search, sessions, episodes, profile, watermarks, accessEvents, close } =
    await open();
  const memory = createMemory({ source, search });

  const question = "when does that flight reach Japan?";
  const { hits } = await memory.recall(ada.org, question, { tenant: ada.uid, k: 1 });

  const memories = memorySurface(memory, ({ org, uid }) => ({ scope: org, tenant: uid }));
  const surfaces = [sessions, memories];
  const eraser = createEraser({ episodes, profile, surfaces, watermarks, accessEvents });
  const { complete, counts } = await eraser.erase(ada, { kind: "all" });
  await close();
  return { recalled: hits[0]?.memory.summary, complete, counts };
}
