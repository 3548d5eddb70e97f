import { invalidInput, PortError, type Source } from "@portproof/core";
import { Layer } from "../common/layer.js";
import type { WorkspaceMembership } from "./membership.js";

/** Gives a workspace's next memberships, or `null` to change nothing. It may run several times. */
export type WorkspacePlan = (
  memberships: WorkspaceMembership[],
) => readonly WorkspaceMembership[] | null | undefined;

/**
 * Saves what `plan` makes of `spec.memberships` in the document `Workspace/<workspaceId>`, which it
 * creates if need be. Resolves to whether it saved. It plans again whenever another writer got in
 * between, so two owners who revoke each other leave one owner. The Source needs `conditional`.
 */
export async function applyWorkspacePlan(
  source: Source,
  workspaceId: string,
  plan: WorkspacePlan,
  { scope = "workspaces" }: { scope?: string } = {},
): Promise<boolean> {
  if (!source.capabilities.conditional) {
    throw new PortError("unsupported", "Plans can race unless the Source has `conditional`");
  }
  const layer = new Layer(source, scope, undefined);
  const { written } = await layer.update("Workspace", workspaceId, (stored) => {
    const spec = stored?.doc.spec ?? {};
    const { memberships: held = [] } = spec;
    if (!Array.isArray(held)) {
      throw new PortError("corrupt_data", `The memberships of ${workspaceId} are not a list`);
    }
    const memberships = plan(held);
    if (!memberships) return undefined;
    if (Array.isArray(memberships)) return { ...spec, memberships };
    throw invalidInput("plan", "must return a list of memberships or null, and not a promise");
  });
  return written;
}
