import type { Scope, SpendCounters, SpendEntry, SpendTotals } from "@portproof/core";
import { spendOverflow, utcDay } from "@portproof/core/internal";
import { and, eq, lte, sql } from "drizzle-orm";
import type { Transaction } from "../database/database.js";
import { inScope } from "../stores/columns.js";
import { daySpend, sessionSpend } from "./schema.js";

/**
 * Raises both totals within the caller's transaction, which then holds their row locks. Always the
 * session's first, so that two charges cannot deadlock.
 */
export async function addSpend(
  tx: Transaction,
  { org, uid }: Scope,
  { sessionId, amount, at }: SpendEntry,
): Promise<SpendTotals> {
  const room = Number.MAX_SAFE_INTEGER - amount;
  const [session] = await tx
    .insert(sessionSpend)
    .values({ org, uid, sessionId, total: amount })
    .onConflictDoUpdate({
      target: [sessionSpend.org, sessionSpend.uid, sessionSpend.sessionId],
      set: { total: sql`${sessionSpend.total} + ${amount}` },
      setWhere: lte(sessionSpend.total, room),
    })
    .returning({ total: sessionSpend.total });
  const [day] = await tx
    .insert(daySpend)
    .values({ org, day: utcDay(at), total: amount })
    .onConflictDoUpdate({
      target: [daySpend.org, daySpend.day],
      set: { total: sql`${daySpend.total} + ${amount}` },
      setWhere: lte(daySpend.total, room),
    })
    .returning({ total: daySpend.total });
  if (!session || !day) throw spendOverflow();
  return { sessionTotal: session.total, dayTotal: day.total };
}

export async function peekSpend(
  tx: Transaction,
  scope: Scope,
  { sessionId, at }: SpendCounters,
): Promise<SpendTotals> {
  const [session] = await tx
    .select({ total: sessionSpend.total })
    .from(sessionSpend)
    .where(inScope(sessionSpend, scope, eq(sessionSpend.sessionId, sessionId)));
  const [day] = await tx
    .select({ total: daySpend.total })
    .from(daySpend)
    .where(and(eq(daySpend.org, scope.org), eq(daySpend.day, utcDay(at))));
  return { sessionTotal: session?.total ?? 0, dayTotal: day?.total ?? 0 };
}
