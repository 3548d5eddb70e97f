import { hasCode, invalidInput, type RecordRef, type RecordSearchProvider } from "@portproof/core";
import type { Layer } from "../common/layer.js";
import { callPlugin, type PluginOutcome } from "../common/plugin-call.js";
import type { Member } from "../proposals/group.js";
import { memoryText } from "../scoring/classify.js";
import { KIND, open, ownMemories, type Stack, tenantOptions } from "./stack.js";

// Small enough for a hosted embedder to answer within one time limit.
const BATCH = 128;
const MAX_ROUNDS = 200;

export function refOf({ scope, tenant }: Layer, name: string): RecordRef {
  return { scope, kind: KIND, name, ...(tenant !== undefined && { tenant }) };
}

/**
 * Indexes, then reads the Source again and mends what has changed meanwhile. So whichever writer
 * reaches the index last leaves it equal to the Source, also when a memory was just erased.
 */
async function indexUntilCurrent(
  search: RecordSearchProvider,
  layer: Layer,
  members: Member[],
): Promise<void> {
  type Entry = { name: string; text: string | undefined };
  let pending: Entry[] = members.map(({ name, memory }) => ({ name, text: memoryText(memory) }));
  for (let round = 1; pending.length > 0; round++) {
    if (round > MAX_ROUNDS) throw new Error(`${pending[0]?.name} kept changing as it was indexed`);
    const records = pending.flatMap(({ name, text }) =>
      text === undefined ? [] : { ...refOf(layer, name), text },
    );
    const gone = pending.filter(({ text }) => text === undefined);
    if (records.length > 0) await search.index(records);
    if (gone.length > 0) await search.delete(gone.map(({ name }) => refOf(layer, name)));
    const changed: Entry[] = [];
    for (const { name, text: indexed } of pending) {
      const stored = await layer.get(KIND, name);
      const text = stored?.own ? memoryText(stored.doc.spec) : undefined;
      if (text !== indexed) changed.push({ name, text });
    }
    pending = changed;
  }
}

/** A call that outlasts the time limit goes on, so that a late write is mended too. */
export function indexMemories(
  search: RecordSearchProvider,
  layer: Layer,
  members: Member[],
  timeoutMs: number | undefined,
): Promise<PluginOutcome<void>> {
  return callPlugin(
    () => indexUntilCurrent(search, layer, members),
    () => {},
    { timeoutMs },
  );
}

export async function backfillIndex(
  stack: Stack,
  scope: string,
  options: unknown,
): Promise<number> {
  const { layer } = open(stack, scope, tenantOptions, options);
  const { search, timeoutMs } = stack;
  if (!search) return 0;
  const refused: Error[] = [];
  const index = async (members: Member[]): Promise<void> => {
    const outcome = await indexMemories(search, layer, members, timeoutMs);
    if (outcome.ok) return;
    if (!hasCode(outcome.cause, "invalid_input")) throw outcome.cause;
    // One memory that the provider refuses must not keep the others out of the index for good.
    if (members.length > 1) for (const member of members) await index([member]);
    else refused.push(invalidInput(`${KIND}/${members[0]?.name}`, outcome.failure.message));
  };
  const members = await ownMemories(layer);
  for (let at = 0; at < members.length; at += BATCH) await index(members.slice(at, at + BATCH));
  if (refused[0]) throw refused[0];
  return members.length;
}
