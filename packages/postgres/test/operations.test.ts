import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { PostgresSource, sourceMigrations } from "@portproof/postgres";
import { postgresFixture, whyNoRealServer } from "@portproof/postgres/testing";
import { test } from "vitest";
import durable from "../../../scripts/subjects/durable.js";

const source = postgresFixture([sourceMigrations], (database) => new PostgresSource(database));
// The other cases of these two come with their own suites, which use `postgresFixture`.
const subjects = [
  { id: "source", fixture: source, rules: ["OPS-01"] },
  ...Object.entries(durable)
    .filter(([id]) => !["source", "record-search"].includes(id))
    .flatMap(([id, all]) =>
      all
        .filter(({ name }) => name.startsWith("Postgres"))
        .map((fixture) => ({ id, fixture, rules: ["OPS-01", "OPS-02", "OPS-03"] })),
    ),
];

test.for(subjects)("$id on Postgres survives set-up and outages", async (subject, context) => {
  const noServer = whyNoRealServer();
  if (noServer) context.skip(noServer);
  const { id, fixture, rules } = subject;
  const options = { rules, concurrency: 6, noSkips: true };
  const erasable = ["session-store", "profile-store"].includes(id) && { erasable: true };
  const capabilities = { ...fixture.capabilities, ...erasable };
  const report = await runContract(await catalog[id](), { ...fixture, capabilities }, options);
  report.throwIfFailed();
  const passed = report.results.filter(({ status }) => status === "passed");
  context.expect([...new Set(passed.map(({ rule }) => rule))]).toEqual(rules);
});
