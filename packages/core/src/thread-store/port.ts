type Fields = Record<string, unknown>;

export interface ThreadRecord {
  id: string;
  /** Whose it is. */
  resourceId: string;
  title?: string;
  metadata?: Fields;
  createdAt: Date;
  updatedAt: Date;
}

export interface ThreadMessage {
  /** Unique over all threads. */
  id: string;
  threadId?: string;
  resourceId?: string;
  role: string;
  createdAt: Date;
  content: { format: 2; parts: unknown[]; metadata?: Fields };
}

export interface ThreadResource {
  id: string;
  workingMemory?: string;
  metadata?: Fields;
}

export interface ThreadPaging {
  /** Counts from 0. */
  page?: number;
  /** `false` is all. */
  perPage?: number | false;
  orderBy?: { field?: "createdAt" | "updatedAt"; direction?: "ASC" | "DESC" };
}

export interface ThreadPage {
  total: number;
  page: number;
  perPage: number | false;
  hasMore: boolean;
}

export interface MessageQuery extends ThreadPaging {
  threadId: string | string[];
  resourceId?: string;
  includeTotal?: boolean;
  /** Further messages, each with its neighbours in its own thread. */
  include?: {
    id: string;
    threadId?: string;
    withPreviousMessages?: number;
    withNextMessages?: number;
  }[];
  filter?: {
    metadata?: Fields;
    dateRange?: { start?: Date; end?: Date; startExclusive?: boolean; endExclusive?: boolean };
  };
}

/** Mastra's memory storage, as it is: `await storage.getStore("memory")`. */
export interface ThreadStore {
  /** False if `updateThread` needs both `title` and `metadata`. */
  readonly supportsPartialThreadUpdate?: boolean;
  /**
   * It comes back whole, with `Date`s to the millisecond. Saving an id again replaces it, owner
   * included.
   */
  saveThread(args: { thread: ThreadRecord }): Promise<ThreadRecord>;
  /** `null` for an unknown id, and for a thread of another resource. */
  getThreadById(args: { threadId: string; resourceId?: string }): Promise<ThreadRecord | null>;
  /**
   * Leaves an omitted field alone, merges metadata one level deep, and answers with the new thread.
   * Refuses an unknown id.
   */
  updateThread(args: { id: string; title?: string; metadata?: Fields }): Promise<ThreadRecord>;
  /** Removes the thread and its messages, also by id. The id can be used again. */
  deleteThread(args: { threadId: string }): Promise<void>;
  /**
   * Those of the resource that match every metadata pair. By default 100 to a page, the newest
   * created first.
   */
  listThreads(
    args: ThreadPaging & { filter?: { resourceId?: string; metadata?: Fields } },
  ): Promise<ThreadPage & { threads: ThreadRecord[] }>;
  /**
   * Saving an id again leaves one message with the later content, in the later thread, also within
   * one batch.
   */
  saveMessages(args: { messages: ThreadMessage[] }): Promise<{ messages: ThreadMessage[] }>;
  /** By default 40 to a page, the oldest first. */
  listMessages(args: MessageQuery): Promise<ThreadPage & { messages: ThreadMessage[] }>;
  /** The known ones, in any order. `[]` gives none. */
  listMessagesById(args: { messageIds: string[] }): Promise<{ messages: ThreadMessage[] }>;
  /**
   * Keeps what it does not name, merges content metadata, and passes over unknown ids. A new
   * `threadId` moves the message.
   */
  updateMessages(args: {
    messages: { id: string; threadId?: string; content?: object }[];
  }): Promise<ThreadMessage[]>;
  /** Removes exactly those named. Unknown ids and `[]` remove nothing. */
  deleteMessages?(ids: string[]): Promise<void>;
  /** `null` for an unknown resource. */
  getResourceById?(args: { resourceId: string }): Promise<ThreadResource | null>;
  /** Creates it if need be, leaves an omitted field alone, and merges metadata. */
  updateResource?(args: {
    resourceId: string;
    workingMemory?: string;
    metadata?: Fields;
  }): Promise<ThreadResource>;
}
