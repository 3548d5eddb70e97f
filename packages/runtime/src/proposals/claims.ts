import { type MemoryClaim, memorySchema } from "@portproof/core";
import { z } from "zod";
import { instantOf } from "../common/instants.js";
import { listOf, type MemoryFields, stringsOf } from "../common/untrusted-values.js";

/** A stored claim, with what it left out taken from its memory. */
export interface ResolvedClaim extends MemoryClaim {
  subject: string;
  polarity: "asserts" | "denies";
}

export type ClaimConflict = "object" | "polarity";

const REFERENCE = /^\p{L}[\p{L}\p{N}_-]*\/[^/]+$/u;

// A bound that cannot be read is open, here as everywhere, so it does not void the claim.
const storedClaim = memorySchema.shape.claims
  .unwrap()
  .element.extend({ validFrom: z.string().optional(), validTo: z.string().optional() });

export function comparable(text: string): string {
  return text.trim().normalize().toLowerCase();
}

export function referencesOf({ area, sourceRefs }: MemoryFields): string[] {
  return stringsOf([area, ...listOf(sourceRefs)])
    .map((text) => text.trim())
    .filter((text) => REFERENCE.test(text));
}

export function claimsOf(memory: MemoryFields): ResolvedClaim[] {
  return listOf(memory.claims).flatMap((given) => {
    const claim = storedClaim.safeParse(given).data;
    const subject = claim?.subject?.trim() || referencesOf(memory)[0];
    if (!claim || !subject) return [];
    const { validFrom, validTo } = memory;
    return {
      polarity: "asserts",
      ...(typeof validFrom === "string" && { validFrom }),
      ...(typeof validTo === "string" && { validTo }),
      ...claim,
      subject,
    } as ResolvedClaim;
  });
}

/** Equal for two claims exactly when they are comparable. */
export function topicOf({ subject, predicate }: ResolvedClaim): string {
  return JSON.stringify([comparable(subject), comparable(predicate)]);
}

function shareAnInstant(claims: ResolvedClaim[]): boolean {
  const from = Math.max(...claims.map(({ validFrom }) => instantOf(validFrom) ?? -Infinity));
  return from < Math.min(...claims.map(({ validTo }) => instantOf(validTo) ?? Infinity));
}

/** Equal for two claims exactly when they name the same object, or both name none. */
export function objectOf({ object }: ResolvedClaim): ResolvedClaim["object"] {
  return typeof object === "string" ? comparable(object) : object;
}

/** Why two comparable claims contradict, if they do. */
export function conflictOf(a: ResolvedClaim, b: ResolvedClaim): ClaimConflict | undefined {
  const [left, right] = [objectOf(a), objectOf(b)];
  const opposed = a.polarity !== b.polarity;
  const rival = a.polarity === "asserts" && left !== undefined && right !== undefined;
  const conflicts = opposed ? left === right : rival && left !== right;
  if (!conflicts || !shareAnInstant([a, b])) return undefined;
  return opposed ? "polarity" : "object";
}
