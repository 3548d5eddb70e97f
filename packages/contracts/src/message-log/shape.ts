import type { MessageLog } from "@portproof/core";
import type { Fixture } from "@portproof/kit";

export interface MessageLogCapabilities {
  /** `read` serves `{ last: n }`. */
  last: boolean;
  /** Content may be a list of JSON parts. */
  parts: boolean;
  /** Arguments and results are the caller's to change. */
  strict: boolean;
}

export interface LogShape {
  adapter: MessageLog;
  capabilities: MessageLogCapabilities;
  supplies: object;
  members: object;
}

export type MessageLogFixture<A extends MessageLog = MessageLog> = Fixture<LogShape, A>;
