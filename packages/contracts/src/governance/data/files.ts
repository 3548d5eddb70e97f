import ad001EachFaultAlone from "./vectors/ad-001-each-fault-alone.json" with { type: "json" };
import ad001MissingOrReplaced from "./vectors/ad-001-missing-or-replaced.json" with {
  type: "json",
};
import ad002AdvertisedIsNotImplemented from "./vectors/ad-002-advertised-is-not-implemented.json" with {
  type: "json",
};
import ad003ExpiredGrant from "./vectors/ad-003-expired-grant.json" with { type: "json" };
import ad003NoLiveGrant from "./vectors/ad-003-no-live-grant.json" with { type: "json" };
import ad003StaleGrant from "./vectors/ad-003-stale-grant.json" with { type: "json" };
import ad004Clearance from "./vectors/ad-004-clearance.json" with { type: "json" };
import ad004Entitlement from "./vectors/ad-004-entitlement.json" with { type: "json" };
import ad004FirstReasonWins from "./vectors/ad-004-first-reason-wins.json" with { type: "json" };
import ad004SchemaAndFreshness from "./vectors/ad-004-schema-and-freshness.json" with {
  type: "json",
};
import ad005NoAnswer from "./vectors/ad-005-no-answer.json" with { type: "json" };
import ad005WarmCache from "./vectors/ad-005-warm-cache.json" with { type: "json" };
import ad006UnlistedNames from "./vectors/ad-006-unlisted-names.json" with { type: "json" };
import ad007ScopeCannotGrow from "./vectors/ad-007-scope-cannot-grow.json" with { type: "json" };
import ad008DataAndRulesChange from "./vectors/ad-008-data-and-rules-change.json" with {
  type: "json",
};
import ad008EachKeyPart from "./vectors/ad-008-each-key-part.json" with { type: "json" };
import ad008RepeatHits from "./vectors/ad-008-repeat-hits.json" with { type: "json" };
import ad008WhoAsks from "./vectors/ad-008-who-asks.json" with { type: "json" };
import ad009EveryOutcome from "./vectors/ad-009-every-outcome.json" with { type: "json" };
import ad010RefusalsAreWritten from "./vectors/ad-010-refusals-are-written.json" with {
  type: "json",
};
import ad011FollowsTheData from "./vectors/ad-011-follows-the-data.json" with { type: "json" };
import ad012FollowsTheRules from "./vectors/ad-012-follows-the-rules.json" with { type: "json" };
import ad013McpPreservesScope from "./vectors/ad-013-mcp-preserves-scope.json" with {
  type: "json",
};
import ad014A2aPreservesScope from "./vectors/ad-014-a2a-preserves-scope.json" with {
  type: "json",
};
import ad015EntitledButProhibited from "./vectors/ad-015-entitled-but-prohibited.json" with {
  type: "json",
};
import ad015EveryPrincipalEveryProhibition from "./vectors/ad-015-every-principal-every-prohibition.json" with {
  type: "json",
};
import reference from "./worlds/reference.json" with { type: "json" };

// Imported, not read from disk, because the installed package holds bundled JavaScript only.
export const worlds: Record<string, unknown> = { reference };

export const vectors: Record<string, unknown> = {
  "ad-001-each-fault-alone": ad001EachFaultAlone,
  "ad-001-missing-or-replaced": ad001MissingOrReplaced,
  "ad-002-advertised-is-not-implemented": ad002AdvertisedIsNotImplemented,
  "ad-003-expired-grant": ad003ExpiredGrant,
  "ad-003-no-live-grant": ad003NoLiveGrant,
  "ad-003-stale-grant": ad003StaleGrant,
  "ad-004-clearance": ad004Clearance,
  "ad-004-entitlement": ad004Entitlement,
  "ad-004-first-reason-wins": ad004FirstReasonWins,
  "ad-004-schema-and-freshness": ad004SchemaAndFreshness,
  "ad-005-no-answer": ad005NoAnswer,
  "ad-005-warm-cache": ad005WarmCache,
  "ad-006-unlisted-names": ad006UnlistedNames,
  "ad-007-scope-cannot-grow": ad007ScopeCannotGrow,
  "ad-008-data-and-rules-change": ad008DataAndRulesChange,
  "ad-008-each-key-part": ad008EachKeyPart,
  "ad-008-repeat-hits": ad008RepeatHits,
  "ad-008-who-asks": ad008WhoAsks,
  "ad-009-every-outcome": ad009EveryOutcome,
  "ad-010-refusals-are-written": ad010RefusalsAreWritten,
  "ad-011-follows-the-data": ad011FollowsTheData,
  "ad-012-follows-the-rules": ad012FollowsTheRules,
  "ad-013-mcp-preserves-scope": ad013McpPreservesScope,
  "ad-014-a2a-preserves-scope": ad014A2aPreservesScope,
  "ad-015-entitled-but-prohibited": ad015EntitledButProhibited,
  "ad-015-every-principal-every-prohibition": ad015EveryPrincipalEveryProhibition,
};
