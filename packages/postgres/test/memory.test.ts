import { describeMemoryContract } from "@portproof/contracts/suites";
import {
  PostgresSearchProvider,
  PostgresSource,
  recordSearchMigrations,
  sourceMigrations,
} from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";
import { skip } from "./support/embedded.js";
import { dumpTables } from "./support/stores.js";

describeMemoryContract("Postgres with pgvector", {
  ...postgresFixture([sourceMigrations, recordSearchMigrations], (database) => ({
    database,
    source: new PostgresSource(database),
    search: new PostgresSearchProvider(database),
  })),
  skip,
  dump: ({ database }) => dumpTables(database),
});
