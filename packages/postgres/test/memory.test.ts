import { describeMemoryContract } from "@portproof/contracts/suites";
import {
  PostgresSearchProvider,
  PostgresSource,
  recordSearchMigrations,
  sourceMigrations,
} from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";

describeMemoryContract(
  "Postgres with pgvector",
  postgresFixture([sourceMigrations, recordSearchMigrations], (database) => ({
    source: new PostgresSource(database),
    search: new PostgresSearchProvider(database),
  })),
);
