export { applyWorkspacePlan, type WorkspacePlan } from "./apply-plan.js";
export {
  type IdentityClaimOptions,
  identityFromClaims,
  type WorkspaceIdentity,
} from "./identity.js";
export {
  activeOwners,
  canInvite,
  hasActiveOwner,
  resolveWorkspace,
  roleIn,
  type WorkspaceDenialCode,
  type WorkspaceMembership,
  type WorkspaceRequest,
  type WorkspaceResolution,
  type WorkspaceRole,
} from "./membership.js";
export * from "./plans.js";
