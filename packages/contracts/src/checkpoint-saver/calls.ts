// The arguments of a saver's calls, in the forms that LangGraph's runtime gives them.
import type {
  ChannelVersions,
  CheckpointConfig,
  CheckpointListOptions,
  CheckpointSaver,
  CheckpointTuple,
  GraphCheckpoint,
} from "@portproof/core";

/** One path for every task, so that a saver which orders by path and one which does not agree. */
export const TASK_PATH = "~__pregel_pull, node";
export const METADATA = { source: "loop", step: 0, parents: {} };

const UUID_EPOCH_MS = 12_219_292_800_000n;
const START_MS = Date.UTC(2025, 0, 1);

/** For threads and tasks. A greater number gives a greater id. */
export const uuid = (n: number): string =>
  `00000000-0000-5000-8000-${n.toString(16).padStart(12, "0")}`;

export const subgraph = (n: number): string => `node${n}:${uuid(n)}`;

/** The version 6 UUID of the nth tick after a time. */
export function checkpointId(tick: number, milliseconds = START_MS): string {
  const time = ((BigInt(milliseconds) + UUID_EPOCH_MS) * 10_000n + BigInt(tick)).toString(16);
  return `${time.slice(0, 8)}-${time.slice(8, 12)}-6${time.slice(12)}-8000-000000000000`;
}

export function configOf(thread: string, namespace?: string, id?: string): CheckpointConfig {
  return {
    configurable: {
      thread_id: thread,
      ...(namespace !== undefined && { checkpoint_ns: namespace }),
      ...(id !== undefined && { checkpoint_id: id }),
    },
  };
}

export function checkpointOf(
  id: string,
  values: Record<string, unknown> = {},
  versions: ChannelVersions = {},
): GraphCheckpoint {
  return {
    v: 4,
    id,
    ts: new Date(START_MS).toISOString(),
    channel_values: values,
    channel_versions: versions,
    versions_seen: {},
  };
}

/**
 * A saver from before format 4 throws on a checkpoint with no `pending_sends`. SAV-01/format-4 says
 * so, once. The other cases give it a hidden one, which no later saver sees, and so can grade it.
 */
export function forAnySaver(checkpoint: GraphCheckpoint): GraphCheckpoint {
  return Object.defineProperty(checkpoint, "pending_sends", { value: [] });
}

export async function listAll(
  saver: CheckpointSaver,
  ...args: [CheckpointConfig, CheckpointListOptions?]
): Promise<CheckpointTuple[]> {
  const tuples: CheckpointTuple[] = [];
  // The probes' stand-ins make every method async. SAV-02/iterable asks for the true form.
  for await (const tuple of await saver.list(...args)) tuples.push(tuple);
  return tuples;
}
