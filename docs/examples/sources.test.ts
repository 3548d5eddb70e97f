import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SourceDocument } from "portproof/core";
import { FilesystemSource } from "portproof/filesystem";
import { InMemorySource } from "portproof/in-memory";
import { applyWorkspacePlan, createResolver, planInvite, roleIn } from "portproof/runtime";
import { expect, onTestFinished, test } from "vitest";

function doc(kind: string, name: string, spec: Record<string, unknown>): SourceDocument {
  return { apiVersion: "v1", kind, metadata: { name }, spec };
}

test("documents in files", async () => {
  const root = mkdtempSync(join(tmpdir(), "portproof-example-"));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const source = new FilesystemSource({ root });
  const doc = { apiVersion: "v1", kind: "Task", metadata: { name: "ship" }, spec: { rank: 1 } };
  const etag = await source.save("team", doc, { ifAbsent: true });
  await source.save("team", { ...doc, spec: { rank: 2 } }, { ifMatch: etag });

  const found = await source.query("team", "Task", { filter: { rank: { gte: 2 } }, limit: 10 });
  expect(found).toEqual([{ ...doc, spec: { rank: 2 } }]);
});

test("a merge, field by field", async () => {
  const source = new InMemorySource();
  await source.save("_lib", doc("Theme", "t", { color: "grey", size: 9 }));
  await source.save("app", doc("Theme", "t", { color: "red" }));
  await source.save("app", doc("LayerPolicy", "p", { rules: { Theme: { merge: "fields" } } }));

  const found = await createResolver(source).resolve({ scope: "app", kind: "Theme", name: "t" });
  expect(found.doc?.spec).toEqual({ color: "red", size: 9 });
  expect(found.contributionsByField).toEqual({ "spec.color": "app", "spec.size": "_lib" });
});

test("an invitation to a workspace", async () => {
  const source = new InMemorySource();
  const ann = { issuer: "https://id.example", subject: "ann", email: "ann@example.com" };
  const kim = { email: "kim@example.com" };
  await applyWorkspacePlan(source, "w", () => [
    { ...ann, workspaceId: "w", role: "owner", status: "active" },
  ]);

  const saved = await applyWorkspacePlan(source, "w", (memberships) => {
    const plan = planInvite(roleIn(ann, "w", memberships), "w", kim.email, "member", memberships);
    return plan.allowed ? [...memberships, plan.membership] : null;
  });

  expect(saved).toBe(true);
  expect(await source.list("workspaces")).toMatchObject([
    { spec: { memberships: [ann, { ...kim, status: "pending" }] } },
  ]);
});
