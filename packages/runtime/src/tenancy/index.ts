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
  WORKSPACE_DENIAL_CODES,
  WORKSPACE_ROLES,
  type WorkspaceMembership,
  type WorkspaceRequest,
  type WorkspaceResolution,
  type WorkspaceRole,
} from "./membership.js";
export * from "./plans.js";
