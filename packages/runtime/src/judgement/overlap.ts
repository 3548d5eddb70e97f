import { tokenize } from "@portproof/core";
import { compareCodePoints, groupBy } from "@portproof/core/internal";
import { memoryText } from "../scoring/classify.js";
import { jaccard } from "../scoring/fields.js";
import { byName, type Member } from "./group.js";

export interface OverlappingPair {
  names: [string, string];
  /** The Jaccard index of their terms. */
  score: number;
  /** The first 12, by code point. */
  sharedTerms: string[];
}

export interface OverlapGroup {
  members: Member[];
  pairs: OverlappingPair[];
}

// Frozen: a change would regroup every user's memories.
const FUNCTION_WORDS = new Set(
  "and are been but for from had has have into its not that the their then there these they this was were when which will with you your".split(
    " ",
  ),
);
const MIN_TERM_LENGTH = 3;
const SHOWN_TERMS = 12;

interface Node {
  member: Member;
  terms: Set<string>;
  /** Towards the node that stands for its group. */
  parent?: Node;
}

function termsOf({ memory }: Member): Set<string> {
  const words = new Set(tokenize(memoryText(memory)));
  return new Set(
    [...words].filter((word) => [...word].length >= MIN_TERM_LENGTH && !FUNCTION_WORDS.has(word)),
  );
}

function rootOf(start: Node): Node {
  let node = start;
  while (node.parent) {
    node.parent = node.parent.parent ?? node.parent;
    node = node.parent;
  }
  return node;
}

/**
 * The pairs worth comparing. Two sets that reach the floor share a term among the rarest few of
 * each (prefix filtering), so unrelated memories are never compared.
 */
function* likelyPairs(nodes: Node[], floor: number): Generator<[Node, Node]> {
  const counts = new Map<string, number>();
  for (const { terms } of nodes) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const rarestFirst = (a: string, b: string): number =>
    (counts.get(a) as number) - (counts.get(b) as number) || compareCodePoints(a, b);
  const holders = new Map<string, Node[]>();
  for (const node of nodes) {
    const mustShare = Math.ceil(floor * node.terms.size - 1e-9);
    const earlier = new Set<Node>();
    for (const term of [...node.terms]
      .sort(rarestFirst)
      .slice(0, node.terms.size - mustShare + 1)) {
      const holding = holders.get(term) ?? [];
      for (const holder of holding) earlier.add(holder);
      holding.push(node);
      holders.set(term, holding);
    }
    for (const other of earlier) yield [other, node];
  }
}

/** The connected sets of overlapping memories, by first name. `members` are sorted by name. */
export function overlapGroups(members: readonly Member[], floor: number): OverlapGroup[] {
  const nodes = members.map((member): Node => ({ member, terms: termsOf(member) }));
  const edges: { a: Node; b: Node; score: number }[] = [];
  for (const [a, b] of likelyPairs(nodes, floor)) {
    const score = jaccard(a.terms, b.terms);
    if (score < floor) continue;
    edges.push({ a, b, score });
    if (rootOf(a) !== rootOf(b)) rootOf(b).parent = rootOf(a);
  }
  edges.sort((x, y) => byName(x.a.member, y.a.member) || byName(x.b.member, y.b.member));
  return [...groupBy(edges, ({ a }) => rootOf(a)).values()].map((own) => ({
    members: [...new Set(own.flatMap(({ a, b }) => [a.member, b.member]))].sort(byName),
    pairs: own.map(({ a, b, score }) => ({
      names: [a.member.name, b.member.name],
      score,
      sharedTerms: [...a.terms]
        .filter((term) => b.terms.has(term))
        .sort(compareCodePoints)
        .slice(0, SHOWN_TERMS),
    })),
  }));
}
