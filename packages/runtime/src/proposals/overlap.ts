import { tokenize } from "@portproof/core";
import { compareCodePoints, groupBy } from "@portproof/core/internal";
import { jaccard } from "../common/jaccard.js";
import { memoryText } from "../scoring/classify.js";
import { ALL_PAIRS_UP_TO, byName, type Member, pairsOf } from "./group.js";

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
/** How many other holders of one term a memory is compared with. It keeps the work linear. */
const COMPARED_PER_TERM = 64;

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

interface Ranked {
  node: Node;
  /** Its terms by their place among all terms, the rarest first. */
  ranks: number[];
  /** The last memory that was compared with it. */
  seenBy?: Ranked;
}

/** In the order of their terms, so that where a term has very many holders, the likest are close. */
function rankedByTerms(nodes: Node[]): Ranked[] {
  const counts = new Map<string, number>();
  for (const { terms } of nodes) {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const rarestFirst = [...counts].sort(([a, m], [b, n]) => m - n || compareCodePoints(a, b));
  const places = new Map(rarestFirst.map(([term], at) => [term, at]));
  return nodes
    .map((node) => {
      const ranks = [...node.terms].map((term) => places.get(term) as number).sort((a, b) => a - b);
      // A term that no other memory holds says nothing about who its neighbours are.
      return { node, ranks, order: ranks.filter((at) => rarestFirst[at]?.[1] !== 1).join() };
    })
    .sort((a, b) => compareCodePoints(a.order, b.order));
}

function jaccardOfSorted(a: number[], b: number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const difference = (a[i] as number) - (b[j] as number);
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return shared / (a.length + b.length - shared);
}

/**
 * Joins the nodes that overlap, and gives the pairs that did it. Two sets that reach the floor
 * share a term among the rarest few of each (prefix filtering), so no others are compared.
 */
function joinOverlapping(nodes: Node[], floor: number): [Node, Node][] {
  const links: [Node, Node][] = [];
  const holders = new Map<number, Ranked[]>();
  for (const own of rankedByTerms(nodes)) {
    const { node, ranks } = own;
    const mustShare = Math.ceil(floor * ranks.length - 1e-9);
    for (const term of ranks.slice(0, ranks.length - mustShare + 1)) {
      const holding = holders.get(term) ?? [];
      for (let at = Math.max(0, holding.length - COMPARED_PER_TERM); at < holding.length; at++) {
        const other = holding[at] as Ranked;
        if (other.seenBy === own || rootOf(other.node) === rootOf(node)) continue;
        other.seenBy = own;
        if (jaccardOfSorted(ranks, other.ranks) < floor) continue;
        rootOf(node).parent = rootOf(other.node);
        links.push([other.node, node]);
      }
      holding.push(own);
      holders.set(term, holding);
    }
  }
  return links;
}

function describePair(pair: [Node, Node]): OverlappingPair {
  const [a, b] = pair.toSorted((x, y) => byName(x.member, y.member)) as [Node, Node];
  const shared = [...a.terms].filter((term) => b.terms.has(term));
  return {
    names: [a.member.name, b.member.name],
    score: jaccard(a.terms, b.terms),
    sharedTerms: shared.sort(compareCodePoints).slice(0, SHOWN_TERMS),
  };
}

/** The connected sets of overlapping memories, by first name. `members` are sorted by name. */
export function overlapGroups(members: readonly Member[], floor: number): OverlapGroup[] {
  const nodes = members.map((member): Node => ({ member, terms: termsOf(member) }));
  const overlap = ([a, b]: [Node, Node]): boolean => jaccard(a.terms, b.terms) >= floor;
  const links = joinOverlapping(nodes, floor);
  const linksByRoot = groupBy(links, ([a]) => rootOf(a));
  return [...groupBy(nodes, rootOf)].flatMap(([root, group]) => {
    const joining = linksByRoot.get(root);
    if (!joining) return [];
    const pairs = group.length > ALL_PAIRS_UP_TO ? joining : [...pairsOf(group)].filter(overlap);
    return { members: group.map(({ member }) => member), pairs: pairs.map(describePair) };
  });
}
