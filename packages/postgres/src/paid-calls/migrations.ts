import type { MigrationSet } from "../database/migration-set.js";
import { spendStoreMigrations } from "../spend-store/schema.js";
import { rowSecurity } from "../stores/security.js";

// Pruning sets `record` to NULL and keeps the row, so that its keys can never be used again.
const JOURNAL = `
  CREATE TABLE executions (
    org store_id,
    uid store_id,
    operation_key store_id,
    call_id store_id NOT NULL,
    state text NOT NULL CHECK (state IN ('prepared', 'dispatching', 'uncertain', 'abandoned',
      'observed', 'settled', 'completed', 'aborted')),
    lease_expires_at timestamptz(3) NOT NULL CHECK (isfinite(lease_expires_at)),
    record jsonb CHECK (record - '{scope, operationKey, callId, sessionId, model, price, policy,
      deadline, state, token, claimedAt, leaseExpiresAt, evidence, amount, proof}'::text[] = '{}'),
    PRIMARY KEY (org, uid, operation_key),
    UNIQUE (call_id, org, uid),
    CHECK (record IS NOT NULL OR state IN ('completed', 'aborted')),
    CHECK (record @> jsonb_build_object('state', state, 'operationKey', operation_key)),
    CHECK ((record ? 'evidence') = (state IN ('observed', 'settled', 'completed'))),
    CHECK ((record ? 'amount') = (state IN ('settled', 'completed')))
  );
  CREATE INDEX ON executions (org, uid, state, operation_key) WHERE isfinite(lease_expires_at);
  CREATE INDEX ON executions (lease_expires_at) WHERE state IN ('prepared', 'dispatching');
  CREATE INDEX ON executions (lease_expires_at)
    WHERE state IN ('completed', 'aborted') AND record IS NOT NULL;
  ${rowSecurity("executions", { operator: true })}`;

const RESULTS = `
  CREATE TABLE execution_results (
    org store_id,
    uid store_id,
    operation_key store_id,
    call_id store_id NOT NULL,
    session_id store_id NOT NULL,
    state text NOT NULL CHECK (state IN ('reserved', 'available', 'expired', 'erased')),
    reserved_at timestamptz(3) NOT NULL,
    expires_at timestamptz(3) NOT NULL CHECK (isfinite(expires_at)),
    envelope json,
    bytes integer CHECK (bytes > 0),
    PRIMARY KEY (org, uid, operation_key),
    CHECK (expires_at > reserved_at),
    CHECK (num_nonnulls(envelope, bytes) = CASE state WHEN 'available' THEN 2 ELSE 0 END)
  );
  CREATE INDEX ON execution_results (session_id, org, uid);
  CREATE INDEX ON execution_results (expires_at) WHERE state = 'available';
  CREATE INDEX ON execution_results (reserved_at) WHERE state = 'available';
  CREATE INDEX ON execution_results (bytes) WHERE state = 'available';
  ${rowSecurity("execution_results", { operator: true })}`;

const INBOX = `
  CREATE TABLE usage_events (
    org store_id,
    uid store_id,
    id store_id,
    operation_key store_id NOT NULL,
    at timestamptz(3) NOT NULL CHECK (isfinite(at)),
    acknowledged boolean NOT NULL DEFAULT false,
    record jsonb CHECK (record
      - '{id, operationKey, callId, sessionId, model, at, evidence, governed}'::text[] = '{}'),
    PRIMARY KEY (org, uid, id),
    CHECK (record IS NOT NULL OR acknowledged)
  );
  CREATE INDEX ON usage_events (org, uid, at, id) WHERE record IS NOT NULL;
  CREATE INDEX ON usage_events (org, uid, at, id) WHERE NOT acknowledged AND isfinite(at);
  ${rowSecurity("usage_events", { operator: true })}`;

const SETTLEMENTS = `
  CREATE TABLE settlements (
    org store_id,
    uid store_id,
    id store_id,
    operation_key store_id NOT NULL,
    call_id store_id NOT NULL,
    at timestamptz(3) NOT NULL CHECK (isfinite(at)),
    amount bigint NOT NULL CHECK (amount BETWEEN 0 AND 9007199254740991),
    record jsonb CHECK (record - '{id, operationKey, callId, sessionId, model, price, usage,
      amount, at, consumers, policy, totals, decision}'::text[] = '{}'),
    PRIMARY KEY (org, uid, id),
    UNIQUE (operation_key, org, uid),
    UNIQUE (call_id, org, uid),
    CHECK (record @> jsonb_build_object('amount', amount, 'usage', '{"status": "known"}'::jsonb))
  );
  CREATE INDEX ON settlements (org, uid, at, id) WHERE record IS NOT NULL;
  CREATE TABLE settlement_work (
    org store_id,
    uid store_id,
    id store_id,
    consumer store_id,
    at timestamptz(3) NOT NULL,
    PRIMARY KEY (org, uid, id, consumer),
    FOREIGN KEY (org, uid, id) REFERENCES settlements
  );
  CREATE INDEX ON settlement_work (org, uid, consumer, at, id) WHERE isfinite(at);
  ${rowSecurity("settlements", { operator: true })}
  ${rowSecurity("settlement_work", { operator: true })}`;

/** The tables of all four stores, and the spend totals that settlements move. */
export const paidCallMigrations: MigrationSet = {
  feature: "paid-calls",
  requires: [spendStoreMigrations],
  migrations: [
    { name: "journal", sql: JOURNAL },
    { name: "results", sql: RESULTS },
    { name: "inbox", sql: INBOX },
    { name: "settlements", sql: SETTLEMENTS },
  ],
};
