import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as suites from "@portproof/contracts/suites";
import * as sqlite from "@portproof/sqlite";
import { probedSurfaces } from "../../mutants/src/memory-erasure/probed-surfaces.js";

function opened(Store, { tmpDir, clock, defer }) {
  const store = new Store({ path: join(tmpDir, "agent.db"), clock });
  defer(() => store.close());
  return store;
}

function fixture(open, capabilities) {
  return { create: open, reopen: open, capabilities, timeoutMs: 60_000 };
}

const STRICT = { clock: "injected", strictInput: true };

suites.describeSessionStoreContract(
  "SqliteSessionStore",
  fixture((context) => opened(sqlite.SqliteSessionStore, context), { ...STRICT, erasable: true }),
);

suites.describeEpisodeStoreContract(
  "SqliteEpisodeStore",
  fixture((context) => opened(sqlite.SqliteEpisodeStore, context), STRICT),
);

suites.describeProfileStoreContract("SqliteProfileStore", {
  ...fixture((context) => Object.assign(opened(sqlite.SqliteProfileStore, context), { context }), {
    ...STRICT,
    erasable: true,
  }),
  raiseWatermark: ({ context }, ...args) => opened(sqlite.SqliteWatermarks, context).raise(...args),
});

suites.describeMessageLogContract(
  "SqliteMessageLog",
  fixture((context) => opened(sqlite.SqliteMessageLog, context), {
    last: true,
    parts: true,
    tools: true,
    fields: true,
    roles: true,
    strict: true,
  }),
);

function erasureSubject(context) {
  const search = new sqlite.SqliteSearchProvider({ directory: context.tmpDir });
  context.defer(() => search.close());
  return {
    tmpDir: context.tmpDir,
    episodes: opened(sqlite.SqliteEpisodeStore, context),
    profile: opened(sqlite.SqliteProfileStore, context),
    watermarks: opened(sqlite.SqliteWatermarks, context),
    accessEvents: opened(sqlite.SqliteAccessEvents, context),
    // The other surfaces have no SQLite adapter.
    surfaces: probedSurfaces({
      sessions: opened(sqlite.SqliteSessionStore, context),
      search,
    }).filter(({ surface }) => surface),
  };
}

suites.describeMemoryErasureContract("erasure in one SQLite file, with its search index", {
  ...fixture(erasureSubject, { clock: "injected" }),
  // Read while the stores are open, so that the logs are among the files.
  dump: ({ tmpDir }) =>
    Buffer.concat(readdirSync(tmpDir).map((name) => readFileSync(join(tmpDir, name)))),
});
