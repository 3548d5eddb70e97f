/** A saver's versions all have one of the two types. */
export type ChannelVersion = number | string;
export type ChannelVersions = Record<string, ChannelVersion>;

/** A saver reads `thread_id`, `checkpoint_ns` and `checkpoint_id`, and passes over the rest. */
export interface CheckpointConfig {
  configurable?: Record<string, unknown> | undefined;
}

export interface GraphCheckpoint {
  v: number;
  /** A version 6 UUID, so a later id is a greater one. */
  id: string;
  ts: string;
  channel_values: Record<string, unknown>;
  channel_versions: ChannelVersions;
  versions_seen: Record<string, ChannelVersions>;
}

export interface CheckpointTuple {
  config: CheckpointConfig;
  checkpoint: GraphCheckpoint;
  metadata?: object | undefined;
  parentConfig?: CheckpointConfig | undefined;
  pendingWrites?: [taskId: string, channel: string, value: unknown][] | undefined;
}

export interface CheckpointListOptions {
  limit?: number | undefined;
  before?: CheckpointConfig | undefined;
  filter?: Record<string, unknown> | undefined;
}

/** Where LangGraph keeps a graph's state. A `BaseCheckpointSaver` is one, as it is. */
export interface CheckpointSaver {
  /** Saves a child of the checkpoint that `config` names. `newVersions` names the channels that changed. */
  put(
    config: CheckpointConfig,
    checkpoint: GraphCheckpoint,
    metadata: object,
    newVersions: ChannelVersions,
  ): Promise<CheckpointConfig>;
  /** Saves what one task wrote on top of a checkpoint, which may not have arrived yet. */
  putWrites(
    config: CheckpointConfig,
    writes: [channel: string, value: unknown][],
    taskId: string,
    taskPath?: string,
  ): Promise<void>;
  /** The checkpoint that `config` names or, with no id, the greatest of its thread and namespace. */
  getTuple(config: CheckpointConfig): Promise<CheckpointTuple | undefined>;
  /** A thread's checkpoints, the greatest id first. With no namespace, those of all of them. */
  list(config: CheckpointConfig, options?: CheckpointListOptions): AsyncIterable<CheckpointTuple>;
  /** Removes every checkpoint and write of the thread. */
  deleteThread?(threadId: string): Promise<void>;
  /** A version that is greater than `current`. */
  getNextVersion(current: ChannelVersion | undefined): ChannelVersion;
}
