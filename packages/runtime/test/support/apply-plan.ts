import { hasCode } from "@portproof/core";

/** `plan` returns the workspace's next memberships, or null to change nothing. */
export async function applyPlan(source, workspaceId, plan) {
  const key = { scope: "workspaces", kind: "Workspace", name: workspaceId };
  for (;;) {
    const { doc, etag } = await source.get(key);
    const memberships = plan(doc.spec.memberships);
    if (!memberships) return false;
    try {
      await source.save(
        key.scope,
        { ...doc, spec: { ...doc.spec, memberships } },
        { ifMatch: etag },
      );
      return true;
    } catch (error) {
      if (!hasCode(error, "stale_write")) throw error;
    }
  }
}
