import type { FrameworkLog, MessageLog } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { z } from "zod";
import type { capabilities } from "./capabilities.js";

/** docs/rules/message-log.md says what each means. */
export type MessageLogCapabilities = z.output<typeof capabilities>;

export interface LogShape {
  adapter: FrameworkLog;
  capabilities: MessageLogCapabilities;
  supplies: object;
  members: object;
}

export type MessageLogFixture<A extends MessageLog = MessageLog> = Fixture<LogShape, A>;
