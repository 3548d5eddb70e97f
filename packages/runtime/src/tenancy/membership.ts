import { isFilled, sameEmail, type WorkspaceIdentity } from "./identity.js";

/** Highest first. */
export const WORKSPACE_ROLES = ["owner", "admin", "member", "guest"] as const;
export type WorkspaceRole = (typeof WORKSPACE_ROLES)[number];

/** It is bound once `subject` is set. */
export interface WorkspaceMembership extends WorkspaceIdentity {
  workspaceId: string;
  role: WorkspaceRole;
  status: "pending" | "active";
}

export type Memberships = readonly WorkspaceMembership[];

export type WorkspaceDenialCode = "ambiguous_workspace" | "no_membership" | "not_a_member";

export interface WorkspaceRequest {
  /** The host chooses it. A missing token must never mean `local`. */
  mode: "authenticated" | "local";
  identity: WorkspaceIdentity | null;
  requested?: string | null | undefined;
  memberships: Memberships;
}

export type WorkspaceResolution = { workspaceId: string | null } | { denied: WorkspaceDenialCode };

/** Stored memberships may hold anything, and what is not understood grants nothing. */
export function isWellFormed({ workspaceId, role, status }: WorkspaceMembership): boolean {
  return (
    isFilled(workspaceId) &&
    WORKSPACE_ROLES.includes(role) &&
    (status === "active" || status === "pending")
  );
}

export function isBound({ subject }: WorkspaceIdentity): boolean {
  return subject !== null && subject !== undefined;
}

export function sameSubject(a: WorkspaceIdentity, b: WorkspaceIdentity): boolean {
  return (
    isFilled(a.subject) && a.subject === b.subject && (a.issuer ?? null) === (b.issuer ?? null)
  );
}

function isActive(membership: WorkspaceMembership): boolean {
  return isWellFormed(membership) && membership.status === "active";
}

function matching(identity: WorkspaceIdentity | null, memberships: Memberships): Memberships {
  if (!identity) return [];
  return memberships.filter(
    (one) =>
      isActive(one) &&
      (isBound(one) ? sameSubject(one, identity) : sameEmail(one.email, identity.email)),
  );
}

/** The one workspace that a request runs in. */
export function resolveWorkspace({
  mode,
  identity,
  requested = null,
  memberships,
}: WorkspaceRequest): WorkspaceResolution {
  if (mode === "local") return { workspaceId: requested };
  const own = [...new Set(matching(identity, memberships).map(({ workspaceId }) => workspaceId))];
  const [only] = own;
  if (only === undefined) return { denied: "no_membership" };
  if (requested !== null)
    return own.includes(requested) ? { workspaceId: requested } : { denied: "not_a_member" };
  return own.length === 1 ? { workspaceId: only } : { denied: "ambiguous_workspace" };
}

/** The highest role that the identity holds in that workspace. */
export function roleIn(
  identity: WorkspaceIdentity | null,
  workspaceId: string,
  memberships: Memberships,
): WorkspaceRole | null {
  const held = matching(identity, memberships).filter((one) => one.workspaceId === workspaceId);
  return WORKSPACE_ROLES.find((role) => held.some((one) => one.role === role)) ?? null;
}

/** True for an owner and an admin. */
export function canInvite(role: WorkspaceRole | null): boolean {
  return role === "owner" || role === "admin";
}

export function activeOwners(workspaceId: string, memberships: Memberships): WorkspaceMembership[] {
  return memberships.filter(
    (one) => one.workspaceId === workspaceId && one.role === "owner" && isActive(one),
  );
}

/** A host may install a first owner only while this is false. */
export function hasActiveOwner(workspaceId: string, memberships: Memberships): boolean {
  return activeOwners(workspaceId, memberships).length > 0;
}
