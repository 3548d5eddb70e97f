# Function → case → arguments. A change to any answer here is a security decision.

people:
  - &ann { issuer: idp, subject: ann, email: ann@a.example }
  - &kim { issuer: idp, subject: kim, email: kim@a.example }
memberships:
  - &annOwns { workspaceId: w, issuer: idp, subject: ann, email: ann@a.example, role: owner, status: active }
  - &annOwnsByEmail { workspaceId: w, issuer: null, subject: null, email: ann@a.example, role: owner, status: active }
  - &annGuest { workspaceId: w, issuer: idp, subject: ann, email: old@a.example, role: guest, status: active }
  - &annElsewhere { workspaceId: x, issuer: idp, subject: ann, email: ann@a.example, role: admin, status: active }
  - &kimByEmail { workspaceId: w, issuer: null, subject: null, email: " Kim@A.example ", role: member, status: active }
  - &kimInvited { workspaceId: w, issuer: null, subject: null, email: kim@a.example, role: owner, status: pending }
  - &kimOwns { workspaceId: w, issuer: idp, subject: kim, email: kim@a.example, role: owner, status: active }
  - &kimSuspended { workspaceId: w, issuer: null, subject: null, email: kim@a.example, role: owner, status: suspended }
  - &kimRoot { workspaceId: w, issuer: null, subject: null, email: kim@a.example, role: root, status: active }
  - &kimNowhere { workspaceId: " ", issuer: null, subject: null, email: kim@a.example, role: owner, status: active }
  - &nobody { workspaceId: w, issuer: null, subject: null, email: null, role: member, status: active }

calls:
  identityFromClaims:
    TEN-01 another subject claim: [{ iss: idp, sub: s, oid: o }, { subjectClaim: oid }]
    TEN-01 blank and non-string claims: [{ iss: " ", sub: 7 }]
    TEN-02 verified as text: [{ email: a@a.example, email_verified: "true" }]
    TEN-02 the text false: [{ email: a@a.example, email_verified: "false" }]
    TEN-02 user names are not trusted by default: [{ preferred_username: a@a.example, upn: a@a.example }]
    TEN-02 first trusted claim present: [{ email: no@a.example, a: " ", b: b@a.example, c: c@a.example }, { trustedEmailClaims: [a, b, c] }]
  resolveWorkspace:
    TEN-03 case and spaces: [{ mode: authenticated, identity: *kim, memberships: [*kimByEmail] }]
    TEN-03 Kelvin sign: [{ mode: authenticated, identity: { email: "\u212Aim@a.example" }, memberships: [*kimByEmail] }]
    TEN-03 plus tag: [{ mode: authenticated, identity: { email: kim+x@a.example }, memberships: [*kimByEmail] }]
    TEN-03 two missing emails: [{ mode: authenticated, identity: { subject: s, email: null }, memberships: [*nobody] }]
    TEN-04 another issuer: [{ mode: authenticated, identity: { issuer: other, subject: ann, email: ann@a.example }, memberships: [*annOwns] }]
    TEN-04 bound never matches by email: [{ mode: authenticated, identity: { issuer: idp, subject: eve, email: ann@a.example }, memberships: [*annOwns] }]
    TEN-04 pending: [{ mode: authenticated, identity: *kim, memberships: [*kimInvited] }]
    TEN-05 not understood: [{ mode: authenticated, identity: *kim, memberships: [*kimSuspended, *kimRoot, *kimNowhere] }]
    TEN-06 local: [{ mode: local, identity: null, requested: any, memberships: [] }]
    TEN-07 no token and no mode: [{ identity: null, requested: w, memberships: [*annOwns] }]
    TEN-08 its own: [{ mode: authenticated, identity: *ann, requested: x, memberships: [*annOwns, *annElsewhere] }]
    TEN-08 the empty string: [{ mode: authenticated, identity: *ann, requested: "", memberships: [*annOwns] }]
    TEN-09 two memberships in one workspace: [{ mode: authenticated, identity: *ann, memberships: [*annGuest, *annOwns] }]
    TEN-10 two workspaces: [{ mode: authenticated, identity: *ann, memberships: [*annOwns, *annElsewhere] }]
  roleIn:
    TEN-11 the highest: [*ann, w, [*annGuest, *annOwns]]
    TEN-11 not across workspaces: [*ann, w, [*annElsewhere, *annGuest]]
  planInvite:
    TEN-12 a member, with a blank email: [member, w, "", guest, []]
    TEN-12 a blank email: [admin, w, " ", owner, []]
    TEN-12 an unknown role: [owner, w, kim@a.example, root, []]
    TEN-12 an admin offers owner: [admin, w, ann@a.example, owner, [*annOwns]]
    TEN-12 already there: [owner, w, ANN@a.example, guest, [*annOwns]]
    TEN-12 a member elsewhere: [owner, w, " ANN@a.example", owner, [*annElsewhere]]
  planAccept:
    TEN-13 no subject: [{ issuer: idp, subject: null, email: kim@a.example }, [*kimInvited]]
    TEN-14 pending and active: [*kim, [*kimInvited, *kimSuspended, *kimByEmail]]
    TEN-15 bound: [{ issuer: idp, subject: eve, email: ann@a.example }, [*annOwns]]
  activeOwners:
    TEN-16 bound or not: [w, [*annOwnsByEmail, *kimInvited, *kimSuspended, *kimOwns, *annElsewhere]]
  planRevoke:
    TEN-17 every membership of the person: [owner, w, *annGuest, [*annGuest, *annOwns, *annElsewhere, *kimOwns]]
    TEN-18 an outsider and no target: [null, w, null, [*annOwns]]
    TEN-19 another workspace: [owner, w, *annElsewhere, [*annOwns, *annElsewhere]]
    TEN-19 nobody here: [owner, w, *kimOwns, [*annOwns]]
    TEN-20 an owner passed off as a guest: [admin, w, *annGuest, [*annOwns, *kimOwns]]
    TEN-20 a pending owner: [admin, w, *kimInvited, [*annOwns, *kimInvited]]
    TEN-21 a pending owner is no second owner: [owner, w, *annOwns, [*annOwns, *kimInvited]]
    TEN-21 nor is a second membership: [owner, w, *annOwns, [*annOwns, *annOwnsByEmail]]
    TEN-22 an invitation: [owner, w, *kimInvited, [*annOwns, *kimInvited]]
