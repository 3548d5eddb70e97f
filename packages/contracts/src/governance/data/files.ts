import ad001Each from "./vectors/ad-001-each-fault-alone.json" with { type: "json" };
import ad001Missing from "./vectors/ad-001-missing-or-replaced.json" with { type: "json" };
import ad002Advertised from "./vectors/ad-002-advertised-is-not-implemented.json" with {
  type: "json",
};
import ad003Expired from "./vectors/ad-003-expired-grant.json" with { type: "json" };
import ad003No from "./vectors/ad-003-no-live-grant.json" with { type: "json" };
import ad003Stale from "./vectors/ad-003-stale-grant.json" with { type: "json" };
import ad004Clearance from "./vectors/ad-004-clearance.json" with { type: "json" };
import ad004Entitlement from "./vectors/ad-004-entitlement.json" with { type: "json" };
import ad004First from "./vectors/ad-004-first-reason-wins.json" with { type: "json" };
import ad004Schema from "./vectors/ad-004-schema-and-freshness.json" with { type: "json" };
import ad005No from "./vectors/ad-005-no-answer.json" with { type: "json" };
import ad005Warm from "./vectors/ad-005-warm-cache.json" with { type: "json" };
import ad006Unlisted from "./vectors/ad-006-unlisted-names.json" with { type: "json" };
import ad007Scope from "./vectors/ad-007-scope-cannot-grow.json" with { type: "json" };
import ad008Data from "./vectors/ad-008-data-and-rules-change.json" with { type: "json" };
import ad008Key from "./vectors/ad-008-each-key-part.json" with { type: "json" };
import ad008Repeat from "./vectors/ad-008-repeat-hits.json" with { type: "json" };
import ad008Who from "./vectors/ad-008-who-asks.json" with { type: "json" };
import ad009Every from "./vectors/ad-009-every-outcome.json" with { type: "json" };
import ad010Refusals from "./vectors/ad-010-refusals-are-written.json" with { type: "json" };
import ad011Follows from "./vectors/ad-011-follows-the-data.json" with { type: "json" };
import ad012Follows from "./vectors/ad-012-follows-the-rules.json" with { type: "json" };
import ad013Mcp from "./vectors/ad-013-mcp-preserves-scope.json" with { type: "json" };
import ad014A2a from "./vectors/ad-014-a2a-preserves-scope.json" with { type: "json" };
import ad015Entitled from "./vectors/ad-015-entitled-but-prohibited.json" with { type: "json" };
import ad015Every from "./vectors/ad-015-every-principal-every-prohibition.json" with {
  type: "json",
};
import reference from "./worlds/reference.json" with { type: "json" };

// Imported, not read from disk, because the installed package holds bundled JavaScript only.
export const worlds: Record<string, unknown> = { reference };

export const vectors: Record<string, unknown> = {
  "ad-001-each-fault-alone": ad001Each,
  "ad-001-missing-or-replaced": ad001Missing,
  "ad-002-advertised-is-not-implemented": ad002Advertised,
  "ad-003-expired-grant": ad003Expired,
  "ad-003-no-live-grant": ad003No,
  "ad-003-stale-grant": ad003Stale,
  "ad-004-clearance": ad004Clearance,
  "ad-004-entitlement": ad004Entitlement,
  "ad-004-first-reason-wins": ad004First,
  "ad-004-schema-and-freshness": ad004Schema,
  "ad-005-no-answer": ad005No,
  "ad-005-warm-cache": ad005Warm,
  "ad-006-unlisted-names": ad006Unlisted,
  "ad-007-scope-cannot-grow": ad007Scope,
  "ad-008-data-and-rules-change": ad008Data,
  "ad-008-each-key-part": ad008Key,
  "ad-008-repeat-hits": ad008Repeat,
  "ad-008-who-asks": ad008Who,
  "ad-009-every-outcome": ad009Every,
  "ad-010-refusals-are-written": ad010Refusals,
  "ad-011-follows-the-data": ad011Follows,
  "ad-012-follows-the-rules": ad012Follows,
  "ad-013-mcp-preserves-scope": ad013Mcp,
  "ad-014-a2a-preserves-scope": ad014A2a,
  "ad-015-entitled-but-prohibited": ad015Entitled,
  "ad-015-every-principal-every-prohibition": ad015Every,
};
