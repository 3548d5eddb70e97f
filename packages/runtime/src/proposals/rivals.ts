import { instantOf } from "../common/instants.js";
import { conflictOf, objectOf, type ResolvedClaim } from "./claims.js";
import { ALL_PAIRS_UP_TO, type Member, pairsOf } from "./group.js";

export interface Statement {
  member: Member;
  claim: ResolvedClaim;
}

interface Span extends Statement {
  /** Its place among the statements. */
  at: number;
  from: number;
  to: number;
  object: ResolvedClaim["object"];
}

type ByObject = Map<Span["object"], Set<Span>>;

/** Claims that have begun, filed so that a claim meets none but its rivals. */
class OpenClaims {
  readonly #filed: Record<ResolvedClaim["polarity"], ByObject> = {
    asserts: new Map(),
    denies: new Map(),
  };

  add(span: Span): void {
    const filed = this.#filed[span.claim.polarity];
    filed.set(span.object, (filed.get(span.object) ?? new Set<Span>()).add(span));
  }

  delete(span: Span): void {
    const filed = this.#filed[span.claim.polarity];
    filed.get(span.object)?.delete(span);
    if (filed.get(span.object)?.size === 0) filed.delete(span.object);
  }

  /** Ask in the order of `from`: a claim that has ended by then is dropped for good. */
  *rivalsOf(span: Span): Generator<Span> {
    for (const group of this.#opposing(span)) {
      for (const other of group) {
        if (other.to <= span.from) this.delete(other);
        else if (other.member !== span.member) yield other;
      }
    }
  }

  *#opposing({ claim: { polarity }, object }: Span): Generator<Iterable<Span>> {
    const { asserts, denies } = this.#filed;
    yield (polarity === "asserts" ? denies : asserts).get(object) ?? [];
    if (polarity === "denies" || object === undefined) return;
    for (const [other, group] of asserts) if (other !== undefined && other !== object) yield group;
  }
}

/** One pair for each claim that has a rival, found in one sweep over time. */
function witnesses(statements: readonly Statement[]): [Span, Span][] {
  const spans = statements
    .map(({ member, claim }, at): Span => {
      const from = instantOf(claim.validFrom) ?? -Number.MAX_VALUE;
      const to = instantOf(claim.validTo) ?? Infinity;
      return { member, claim, at, from, to, object: objectOf(claim) };
    })
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);
  const [open, unpaired] = [new OpenClaims(), new OpenClaims()];
  const pairs: [Span, Span][] = [];
  for (const span of spans) {
    const waiting = [...unpaired.rivalsOf(span)];
    const [anyRival] = open.rivalsOf(span);
    for (const rival of waiting.length > 0 || !anyRival ? waiting : [anyRival]) {
      unpaired.delete(rival);
      pairs.push(rival.at < span.at ? [rival, span] : [span, rival]);
    }
    open.add(span);
    if (!anyRival) unpaired.add(span);
  }
  return pairs.sort(([a, b], [c, d]) => a.at - c.at || b.at - d.at);
}

/** Pairs of contradicting statements on one topic. Each that has a rival is in at least one. */
export function rivalPairs(statements: readonly Statement[]): [Statement, Statement][] {
  if (statements.length > ALL_PAIRS_UP_TO) return witnesses(statements);
  return [...pairsOf(statements)].filter(
    ([a, b]) => a.member !== b.member && conflictOf(a.claim, b.claim),
  );
}
