import { type ContradictionScribe, scribeMethods } from "@portproof/core";
import { compareCodePoints, groupBy } from "@portproof/core/internal";
import {
  callPlugin,
  type PluginFailure,
  type PluginLimits,
  readAnswer,
} from "../common/plugin-call.js";
import {
  type ClaimConflict,
  claimsOf,
  comparable,
  conflictOf,
  type ResolvedClaim,
  referencesOf,
  topicOf,
} from "./claims.js";
import { byName, groupForScribe, latestFirst, type Member, namesOf, pairsOf } from "./group.js";
import { rivalPairs } from "./rivals.js";

export interface ContradictingPair {
  names: [string, string];
  claims: [ResolvedClaim, ResolvedClaim];
  reason: ClaimConflict;
}

export interface Contradiction {
  subject: string;
  /** A scribe may leave it out. */
  predicate?: string;
  names: string[];
  /** Empty when a scribe decided. */
  pairs: ContradictingPair[];
  decidedBy: "rule" | "scribe";
  /** The scribe's. */
  reason?: string;
  proposal: { strategy: "awaitConfirmation"; keep: string; supersede: string[] };
}

export interface ContradictionReport {
  /** Memories whose claims conflict, and groups that the scribe found to. */
  contradictions: Contradiction[];
  /** Memories about one `Kind/name` that no claim compares, and on which no scribe has ruled. */
  undecided: { referent: string; names: string[]; scribeError?: PluginFailure }[];
  /** Groups that the scribe found to agree. */
  cleared: { referent: string; names: string[]; decidedBy: "scribe"; reason: string }[];
}

interface Claimant extends Member {
  claims: ResolvedClaim[];
  topics: Set<string>;
}

interface Group {
  referent: string;
  members: Member[];
}

function proposalFor(members: Member[]): Contradiction["proposal"] {
  const { name: keep } = members.toSorted(latestFirst)[0] as Member;
  const supersede = namesOf(members).filter((name) => name !== keep);
  return { strategy: "awaitConfirmation", keep, supersede };
}

function claimantOf(member: Member): Claimant {
  const claims = claimsOf(member.memory);
  return { ...member, claims, topics: new Set(claims.map(topicOf)) };
}

function foundByRule(claimants: Claimant[]): Contradiction[] {
  const claims = claimants.flatMap((member) => member.claims.map((claim) => ({ member, claim })));
  return [...groupBy(claims, ({ claim }) => topicOf(claim)).values()].flatMap((onOneTopic) => {
    const rivals = rivalPairs(onOneTopic);
    const first = rivals[0]?.[0].claim;
    if (!first) return [];
    const members = [...new Set(rivals.flat().map(({ member }) => member))].sort(byName);
    return {
      subject: first.subject,
      predicate: first.predicate.trim(),
      names: namesOf(members),
      pairs: rivals.map(([a, b]) => ({
        names: [a.member.name, b.member.name],
        claims: [a.claim, b.claim],
        reason: conflictOf(a.claim, b.claim) as ClaimConflict,
      })),
      decidedBy: "rule",
      proposal: proposalFor(members),
    };
  });
}

export function someClaimsContradict(members: readonly Member[]): boolean {
  return foundByRule(members.map(claimantOf)).length > 0;
}

function someTwoAreIncomparable(members: Claimant[]): boolean {
  const holders = groupBy(
    members.flatMap(({ topics }) => [...topics]),
    (topic) => topic,
  );
  if (members.length < 2 || [...holders.values()].some(({ length }) => length === members.length)) {
    return false;
  }
  // Only shared topics count, and members that share the same ones need be compared only once.
  const shared = members.map(({ topics }) =>
    [...topics].filter((topic) => holders.get(topic)?.length !== 1).sort(),
  );
  if (shared.some(({ length }) => length === 0)) return true;
  for (const [a, b] of pairsOf([...new Map(shared.map((own) => [own.join(), own])).values()])) {
    if (!a.some((topic) => b.includes(topic))) return true;
  }
  return false;
}

function undecidedGroups(claimants: Claimant[]): Group[] {
  const mentions = claimants.flatMap((member) =>
    [...referencesOf(member.memory), ...member.claims.map(({ subject }) => subject)].map(
      (referent) => ({ referent, member }),
    ),
  );
  const groups = [...groupBy(mentions, ({ referent }) => comparable(referent)).values()]
    .map((shared) => ({
      referent: shared[0]?.referent as string,
      members: [...new Set(shared.map(({ member }) => member))],
    }))
    .filter(({ members }) => someTwoAreIncomparable(members))
    .sort((a, b) => compareCodePoints(a.referent, b.referent));
  const alike = groupBy(groups, ({ members }) => JSON.stringify(namesOf(members)));
  return [...alike.values()].map(([first]) => first as Group);
}

function inReportOrder(a: Contradiction, b: Contradiction): number {
  return (
    compareCodePoints(a.subject, b.subject) ||
    compareCodePoints(a.predicate ?? "", b.predicate ?? "") ||
    compareCodePoints(a.names.join("\0"), b.names.join("\0"))
  );
}

/** `members` are sorted by name. */
export async function findContradictions(
  members: readonly Member[],
  scribe: ContradictionScribe | undefined,
  limits: PluginLimits,
): Promise<ContradictionReport> {
  const claimants = members.map(claimantOf);
  const contradictions = foundByRule(claimants);
  const report: ContradictionReport = { contradictions, undecided: [], cleared: [] };
  for (const { referent, members: group } of undecidedGroups(claimants)) {
    const names = namesOf(group);
    const outcome =
      scribe &&
      (await callPlugin(
        (signal) => scribe(groupForScribe(group), { signal }),
        (answer) => readAnswer(scribeMethods.contradiction.result, answer),
        limits,
      ));
    if (!outcome?.ok) {
      report.undecided.push({ referent, names, ...(outcome && { scribeError: outcome.failure }) });
      continue;
    }
    const { contradicts, ...verdict } = outcome.value;
    const decided = { names, decidedBy: "scribe", reason: verdict.reason } as const;
    if (contradicts) {
      const proposal = proposalFor(group);
      contradictions.push({ subject: referent, ...verdict, ...decided, pairs: [], proposal });
    } else report.cleared.push({ referent, ...decided });
  }
  contradictions.sort(inReportOrder);
  return report;
}
