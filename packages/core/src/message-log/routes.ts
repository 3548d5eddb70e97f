import type { LogMessage, MessageLog } from "./port.js";

/** Where a conversation lies, in a framework whose keys have more parts than an id. */
export interface LogPlace {
  /** The project or user that it belongs to. */
  owner?: string;
  /** A side thread of the conversation, such as a subagent's. */
  branch?: string;
}

/** A log with the further calls that some frameworks have. A bridge offers those of its own. */
export interface FrameworkLog extends MessageLog {
  append(
    conversationId: string,
    messages: readonly LogMessage[],
    place?: LogPlace,
  ): Promise<unknown>;
  read(
    conversationId: string,
    options?: LogPlace & { last?: number | undefined },
  ): Promise<LogMessage[]>;
  /** With no branch named, the conversation's branches go too. */
  clear(conversationId: string, place?: LogPlace): Promise<unknown>;
  /** The framework's own call for one message. */
  appendOne?(conversationId: string, message: LogMessage): Promise<unknown>;
  /** Its shorthand for one text. */
  appendText?(conversationId: string, role: "user" | "assistant", text: string): Promise<unknown>;
  /**
   * Those that hold a message, in any order, and no branch. `changedAt` is in whole milliseconds
   * since 1970, and appends move it on within two seconds.
   */
  conversations?(place?: Pick<LogPlace, "owner">): Promise<{ id: string; changedAt?: number }[]>;
  /** The conversation's branches that hold a message, in any order. */
  listBranches?(conversationId: string): Promise<string[]>;
}
