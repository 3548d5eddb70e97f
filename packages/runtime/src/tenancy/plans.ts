import { foldEmail, isFilled, sameEmail, type WorkspaceIdentity } from "./identity.js";
import {
  activeOwners,
  canInvite,
  isBound,
  isWellFormed,
  type Memberships,
  sameSubject,
  type WorkspaceMembership,
  type WorkspaceRole,
} from "./membership.js";

export type WorkspaceRefusalCode =
  "already_member" | "invalid_input" | "last_owner" | "not_authorized" | "not_found";

export interface WorkspaceRefusal {
  allowed: false;
  reason: WorkspaceRefusalCode;
}

export type InvitePlan =
  WorkspaceRefusal | { allowed: true; reason: "ok"; membership: WorkspaceMembership };

export type RevokePlan =
  | WorkspaceRefusal
  /** `removed` holds the very objects that were passed in. */
  | { allowed: true; reason: "ok"; removed: WorkspaceMembership[] };

export interface AcceptPlan {
  workspaceId: string;
  /** False for a membership that was active already, and is only being bound. */
  activated: boolean;
  membership: WorkspaceMembership;
  /** The very object, of those passed in, that `membership` takes the place of. */
  replaces: WorkspaceMembership;
}

const refusal = (reason: WorkspaceRefusal["reason"]): WorkspaceRefusal => ({
  allowed: false,
  reason,
});

/** The pending membership to add, or the reason for a refusal. */
export function planInvite(
  actorRole: WorkspaceRole | null,
  workspaceId: string,
  email: string,
  role: WorkspaceRole,
  memberships: Memberships,
): InvitePlan {
  if (!canInvite(actorRole)) return refusal("not_authorized");
  const invited: WorkspaceMembership = {
    workspaceId,
    email,
    issuer: null,
    subject: null,
    role,
    status: "pending",
  };
  if (!isFilled(email) || !isWellFormed(invited)) return refusal("invalid_input");
  if (role === "owner" && actorRole !== "owner") return refusal("not_authorized");
  if (memberships.some((one) => one.workspaceId === workspaceId && sameEmail(one.email, email))) {
    return refusal("already_member");
  }
  return { allowed: true, reason: "ok", membership: { ...invited, email: foldEmail(email) } };
}

/** Binds every unbound membership that has the identity's verified email. */
export function planAccept(
  identity: WorkspaceIdentity | null,
  memberships: Memberships,
): AcceptPlan[] {
  if (!identity || !isFilled(identity.subject)) return [];
  const { issuer = null, subject, email } = identity;
  return memberships
    .filter((one) => isWellFormed(one) && !isBound(one) && sameEmail(one.email, email))
    .map((one) => ({
      workspaceId: one.workspaceId,
      activated: one.status === "pending",
      membership: { ...one, issuer, subject, status: "active" },
      replaces: one,
    }));
}

function samePerson(a: WorkspaceMembership, b: WorkspaceMembership): boolean {
  return isBound(a) && isBound(b) ? sameSubject(a, b) : sameEmail(a.email, b.email);
}

/** Removes all of one person's memberships in a workspace. `target` only says who. */
export function planRevoke(
  actorRole: WorkspaceRole | null,
  workspaceId: string,
  target: WorkspaceMembership | null,
  memberships: Memberships,
): RevokePlan {
  if (!canInvite(actorRole)) return refusal("not_authorized");
  if (!target || target.workspaceId !== workspaceId) return refusal("not_found");
  const removed = memberships.filter(
    (one) => one.workspaceId === workspaceId && samePerson(one, target),
  );
  if (removed.length === 0) return refusal("not_found");
  if (actorRole !== "owner" && removed.some((one) => one.role === "owner" && isWellFormed(one))) {
    return refusal("not_authorized");
  }
  const owners = activeOwners(workspaceId, memberships);
  if (owners.length > 0 && owners.every((owner) => removed.includes(owner)))
    return refusal("last_owner");
  return { allowed: true, reason: "ok", removed };
}
