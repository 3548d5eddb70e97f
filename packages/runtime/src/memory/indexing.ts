import { hasCode, invalidInput, type RecordSearchProvider } from "@portproof/core";
import type { Member } from "../judgement/group.js";
import type { Layer } from "../judgement/layer.js";
import { callPlugin, type PluginOutcome } from "../judgement/plugin-call.js";
import { memoryText } from "../scoring/classify.js";
import { KIND, open, ownMemories, type Stack, tenantOptions } from "./stack.js";

// Small enough for a hosted embedder to answer within one time limit.
const BATCH = 128;

export function indexMemories(
  search: RecordSearchProvider,
  { scope, tenant }: Layer,
  members: Member[],
  timeoutMs: number | undefined,
): Promise<PluginOutcome<void>> {
  const key = { scope, kind: KIND, ...(tenant !== undefined && { tenant }) };
  const records = members.map(({ name, memory }) => ({ ...key, name, text: memoryText(memory) }));
  return callPlugin(
    () => search.index(records),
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
