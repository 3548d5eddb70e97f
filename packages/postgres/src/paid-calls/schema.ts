import type {
  ExecutionRecord,
  ExecutionState,
  ResultEnvelope,
  SettlementReceipt,
  StoredResult,
  UsageEvent,
} from "@portproof/core";
import { bigint, boolean, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, jsonObject, storeId } from "../stores/columns.js";

export const executions = pgTable(
  "executions",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    operationKey: storeId("operation_key").notNull(),
    callId: storeId("call_id").notNull(),
    state: text().$type<ExecutionState>().notNull(),
    leaseExpiresAt: instant("lease_expires_at").notNull(),
    record: jsonb().$type<ExecutionRecord>(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.operationKey] })],
);

export const executionResults = pgTable(
  "execution_results",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    operationKey: storeId("operation_key").notNull(),
    callId: storeId("call_id").notNull(),
    sessionId: storeId("session_id").notNull(),
    state: text().$type<StoredResult["state"]>().notNull(),
    reservedAt: instant("reserved_at").notNull(),
    expiresAt: instant("expires_at").notNull(),
    envelope: jsonObject().$type<ResultEnvelope>(),
    bytes: integer(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.operationKey] })],
);

export const usageEvents = pgTable(
  "usage_events",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    operationKey: storeId("operation_key").notNull(),
    at: instant().notNull(),
    acknowledged: boolean().notNull().default(false),
    record: jsonb().$type<UsageEvent>(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id] })],
);

export const settlements = pgTable(
  "settlements",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    operationKey: storeId("operation_key").notNull(),
    callId: storeId("call_id").notNull(),
    at: instant().notNull(),
    amount: bigint({ mode: "number" }).notNull(),
    record: jsonb().$type<SettlementReceipt>(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id] })],
);

/** A row for each receipt that a consumer has yet to acknowledge. */
export const settlementWork = pgTable(
  "settlement_work",
  {
    org: storeId().notNull(),
    uid: storeId().notNull(),
    id: storeId().notNull(),
    consumer: storeId().notNull(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.org, table.uid, table.id, table.consumer] })],
);
