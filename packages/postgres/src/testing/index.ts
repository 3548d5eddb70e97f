export { type PostgresFixture, postgresFixture } from "./fixture.js";
export {
  createDisposableSchema,
  type DisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "./test-database.js";
