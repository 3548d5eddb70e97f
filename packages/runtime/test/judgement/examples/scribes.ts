import type { ContradictionScribe, MergeScribe, NamedMemory } from "@portproof/core";
import { memoryText } from "@portproof/runtime";

type Complete = (prompt: string, signal: AbortSignal) => Promise<string>;

const listed = (group: NamedMemory[]): string => JSON.stringify(group.map(memoryText));

export function contradictionScribe(complete: Complete): ContradictionScribe {
  const ask = 'Can these notes all be true? Reply {"contradicts": boolean, "reason": string}.';
  return async (group, { signal }) => JSON.parse(await complete(ask + listed(group), signal));
}

export function mergeScribe(complete: Complete): MergeScribe {
  const ask = 'Fuse these notes, losing no fact. Reply {"summary": string, "body": string}.';
  return async (group, { signal }) => {
    const { summary, body } = JSON.parse(await complete(ask + listed(group), signal));
    return { summary: [...summary].slice(0, 280).join(""), body };
  };
}
