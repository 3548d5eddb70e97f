export {
  type ArmedFault,
  type FaultPoint,
  type FaultProxy,
  startFaultProxy,
} from "./fault-proxy.js";
export { type PostgresFixture, postgresFixture } from "./fixture.js";
export { createLimitedLogin, type LimitedLogin } from "./limited-login.js";
export {
  createDisposableSchema,
  type DisposableSchema,
  openTestDatabase,
  type TestDatabase,
  whyNoRealServer,
} from "./test-database.js";
