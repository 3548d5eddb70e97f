import { describeMessageLogContract } from "@portproof/contracts/suites";
import { InMemoryMessageLog } from "@portproof/in-memory";
import { sharedFixture } from "./support/shared-fixture.js";

describeMessageLogContract("InMemoryMessageLog", {
  ...sharedFixture(() => new InMemoryMessageLog()),
  capabilities: { last: true, parts: true, tools: true, fields: true, roles: true, strict: true },
});
