import { describeSourceContract } from "@portproof/contracts/suites";
import { PostgresSource } from "@portproof/postgres";
import { postgresFixture } from "@portproof/postgres/testing";

// With no migration set each schema starts empty, and the suite calls `migrate()`.
describeSourceContract(
  "PostgresSource",
  postgresFixture([], (database) => new PostgresSource(database)),
);
