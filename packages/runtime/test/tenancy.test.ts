import { InMemorySource } from "@portproof/in-memory";
import { deepFreeze } from "@portproof/kit";
import {
  activeOwners,
  applyWorkspacePlan,
  canInvite,
  hasActiveOwner,
  identityFromClaims,
  planAccept,
  planInvite,
  planRevoke,
  resolveWorkspace,
  roleIn,
} from "@portproof/runtime";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readReference } from "./support/dna-files.js";

// TEN-01 to TEN-22 are pinned by goldens/tenancy.
describe("the 44 outside cases", () => {
  const membership = (one) =>
    one && {
      workspaceId: one.workspace_id,
      email: one.identity_email,
      issuer: null,
      subject: one.identity_oid,
      role: one.role,
      status: one.status,
    };
  const identity = (one) => one && { issuer: null, subject: one.oid, email: one.email };
  const claimOptions = { subjectClaim: "oid", trustedEmailClaims: ["preferred_username", "upn"] };
  const PHRASES = {
    no_membership: "no active",
    not_a_member: "not an active member",
    ambiguous_workspace: "multiple",
  };
  const answers = {
    cases(given, memberships) {
      const mode = given.token_present ? "authenticated" : "local";
      const { workspaceId, denied } = resolveWorkspace({
        mode,
        identity: identity(given.identity),
        requested: given.requested,
        memberships,
      });
      return denied
        ? { deny: expect.stringContaining(PHRASES[denied]) }
        : { workspace: workspaceId };
    },
    authorize(given, memberships) {
      const role = roleIn(identity(given.identity), given.workspace_id, memberships);
      return { role, can_invite: canInvite(role) };
    },
    accept: (given, memberships) => ({
      bound: planAccept(identityFromClaims(given.claims, claimOptions), memberships).map(
        ({ workspaceId, activated }) => ({ workspace_id: workspaceId, activated }),
      ),
    }),
    owners: (given, memberships) => ({
      owners: activeOwners(given.workspace_id, memberships).map(({ email }) => email),
      has_active_owner: hasActiveOwner(given.workspace_id, memberships),
    }),
    revoke(given, memberships) {
      const { allowed, reason } = planRevoke(
        given.actor_role,
        given.workspace_id,
        membership(given.target),
        memberships,
      );
      return { allowed, reason };
    },
  };

  it.for([
    ["resolution", "cases", 12],
    ["invite", "authorize", 7],
    ["invite", "accept", 11],
    ["ownership", "owners", 6],
    ["ownership", "revoke", 8],
  ])("%s: %s", ([file, list, count], context) => {
    const cases = readReference(context, `tenancy/workspace-${file}/cases.json`)[list];
    expect(cases).toHaveLength(count);
    for (const given of cases) {
      expect(given.expect, given.id).toEqual(
        answers[list](given, given.memberships.map(membership)),
      );
    }
  });
});

// Few values, so that generated people and memberships often meet.
const workspaces = fc.constantFrom("w", "w", "x");
const emails = fc.constantFrom(
  "a@e.example",
  " A@e.example",
  "k@e.example",
  "\u212a@e.example",
  "",
  null,
);
const roles = fc.constantFrom("owner", "owner", "admin", "member", "guest", "root");
const person = {
  issuer: fc.constantFrom("idp", "idp", null),
  subject: fc.constantFrom("s1", "s2", null),
  email: emails,
};
const identities = fc.record(person);
const membership = fc.record({
  ...person,
  workspaceId: workspaces,
  role: roles,
  status: fc.constantFrom("active", "active", "pending", "banned"),
});
const lists = fc.array(membership, { maxLength: 8 }).map(deepFreeze);
const requests = fc.constantFrom(null, "w", "x", "");
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1_000 });
const resolve = (identity, requested, memberships) =>
  resolveWorkspace({ mode: "authenticated", identity, requested, memberships });

const MAILBOX = {
  "a@e.example": "a",
  " A@e.example": "a",
  "k@e.example": "k",
  "\u212a@e.example": "kelvin",
};

function grants(one, who) {
  if (one.status !== "active" || one.role === "root") return false;
  if (one.subject) return one.subject === who.subject && one.issuer === who.issuer;
  return one.email in MAILBOX && MAILBOX[one.email] === MAILBOX[who.email];
}

function afterRevoking(actor, workspaceId, target, memberships) {
  const plan = planRevoke(
    roleIn(actor, workspaceId, memberships),
    workspaceId,
    target,
    memberships,
  );
  return plan.allowed ? memberships.filter((one) => !plan.removed.includes(one)) : null;
}

function afterAccepting(actor, memberships) {
  const plans = planAccept(actor, memberships);
  if (plans.length === 0) return null;
  return memberships.map(
    (one) => plans.find(({ replaces }) => replaces === one)?.membership ?? one,
  );
}

describe("security invariants", () => {
  it("TEN-23 a resolved workspace has a matching active membership, and no other counts", () => {
    check(identities, requests, lists, (who, requested, memberships) => {
      const own = memberships.filter((one) => grants(one, who));
      const found = resolve(who, requested, memberships);
      expect(found).toEqual(resolve(who, requested, own));
      expect(found.denied === "no_membership").toBe(own.length === 0);
      if (!found.denied)
        expect(own.map(({ workspaceId }) => workspaceId)).toContain(found.workspaceId);
    });
  });

  it("TEN-24 no decision depends on the order of the memberships", () => {
    const reordered = lists.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
    check(
      identities,
      requests,
      roles,
      membership,
      reordered,
      (who, requested, role, target, both) => {
        const [first, second] = both.map((list) => [
          resolve(who, requested, list),
          roleIn(who, "w", list),
          planInvite(role, "w", target.email, target.role, list),
          new Set(planAccept(who, list)),
          new Set(activeOwners("w", list)),
          planRevoke(role, "w", target, list).reason,
          new Set(planRevoke(role, "w", target, list).removed),
        ]);
        expect(first).toEqual(second);
      },
    );
  });

  it("TEN-25 an unverified email gets nothing", () => {
    const flags = fc.constantFrom(undefined, false, "false", "True", 1, null, [true]);
    check(
      identities,
      flags,
      requests,
      lists,
      ({ issuer, subject, email }, flag, requested, list) => {
        const bare = { iss: issuer, sub: subject, email_verified: flag };
        const [withEmail, without] = [
          { ...bare, email, upn: email, preferred_username: email },
          bare,
        ]
          .map((claims) => identityFromClaims(claims))
          .map((who) => [
            resolve(who, requested, list),
            roleIn(who, "w", list),
            planAccept(who, list),
          ]);
        expect(withEmail).toEqual(without);
      },
    );
  });

  it("TEN-26 no sequence of plans loses the last owner, rebinds, or makes an owner unasked", () => {
    const steps = fc.array(
      fc.tuple(fc.constantFrom("invite", "accept", "revoke"), identities, membership),
      { minLength: 20, maxLength: 40 },
    );
    const owners = (list) =>
      list.filter(({ workspaceId, role }) => workspaceId === "w" && role === "owner");
    const applied = new Set();
    check(lists, steps, (start, sequence) => {
      let before = start;
      for (const [action, actor, target] of sequence) {
        const role = roleIn(actor, "w", before);
        const invite = planInvite(role, "w", target.email, target.role, before);
        const after = {
          invite: invite.allowed && [...before, invite.membership],
          accept: afterAccepting(actor, before),
          revoke: afterRevoking(actor, "w", target, before),
        }[action];
        if (!after) continue;
        applied.add(action);
        if (owners(before).some(({ status }) => status === "active"))
          expect(hasActiveOwner("w", after)).toBe(true);
        if (action !== "revoke")
          expect(after).toEqual(expect.arrayContaining(before.filter(({ subject }) => subject)));
        if (owners(after).length > owners(before).length) expect(role).toBe("owner");
        before = after;
      }
    });
    expect(applied.size).toBe(3);
  });
});

describe("TEN-27 plans applied with ifMatch", () => {
  const [ann, kim] = ["ann", "kim"].map((subject) => ({
    issuer: "idp",
    subject,
    email: `${subject}@e.example`,
  }));
  const owner = (who) => ({ ...who, workspaceId: "w", role: "owner", status: "active" });

  async function race(memberships, ...plans) {
    const source = new InMemorySource();
    await source.save("workspaces", {
      apiVersion: "v1",
      kind: "Workspace",
      metadata: { name: "w" },
      spec: { memberships },
    });
    const applied = await Promise.all(plans.map((plan) => applyWorkspacePlan(source, "w", plan)));
    return [applied, (await source.list("workspaces"))[0].spec.memberships];
  }

  it("leave one of two owners who revoke each other", async () => {
    const revoking = (actor, target) => (list) => afterRevoking(actor, "w", owner(target), list);
    expect(await race([owner(ann), owner(kim)], revoking(ann, kim), revoking(kim, ann))).toEqual([
      [true, false],
      [owner(ann)],
    ]);
  });

  it("bind one of two subjects who accept one invitation", async () => {
    const { membership } = planInvite("owner", "w", ann.email, "owner", []);
    const accepting = [ann, { ...kim, email: ann.email }].map(
      (who) => (list) => afterAccepting(who, list),
    );
    expect(await race([membership], ...accepting)).toEqual([[true, false], [owner(ann)]]);
  });

  it("install one first owner in a workspace that has no document yet", async () => {
    const source = new InMemorySource();
    const founding = (who) =>
      applyWorkspacePlan(source, "w", (list) => (list.length > 0 ? null : [owner(who)]));
    expect(await Promise.all([ann, kim].map(founding))).toEqual([true, false]);
  });

  it("refuse a plan that is async, and a Source that cannot tell a race", async () => {
    const source = new InMemorySource();
    await expect(applyWorkspacePlan(source, "w", async () => [])).rejects.toMatchObject({
      field: "plan",
    });
    const plain = { capabilities: { write: true } };
    await expect(applyWorkspacePlan(plain, "w", () => [])).rejects.toMatchObject({
      code: "unsupported",
    });
  });
});
