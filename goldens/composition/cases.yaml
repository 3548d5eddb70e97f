# Each case resolves Theme "t" in scope "app", unless `request` says otherwise.
# A layer is "scope" or "scope/tenant". It may hold a `manifest` spec, `policies` (each one the
# rules of a LayerPolicy), a `theme` spec, and the theme's `apiVersion` and `labels`.

no-manifest-leads-to-the-root:
  rules: [CMP-01, CMP-13, CMP-17]
  layers:
    app: { manifest: { parentScope: gone } }
    _lib: { theme: { color: root } }

another-root-with-a-parent:
  rules: [CMP-01, CMP-02]
  options: { rootScope: shared }
  layers:
    shared: { manifest: { parentScope: above } }
    above: { theme: { color: above } }
    _lib: { theme: { color: unused } }

cycle:
  rules: [CMP-02, CMP-18]
  layers:
    app: { manifest: { parentScope: b } }
    b: { manifest: { parentScope: app } }
    _lib: { manifest: { mandatory: true }, theme: { color: root } }

sixteen-scopes:
  rules: [CMP-03]
  ancestors: 14
  layers:
    _lib: { theme: { color: root } }

seventeen-scopes:
  rules: [CMP-03]
  ancestors: 15
  layers:
    app: { theme: { color: own } }

near-base-beats-far-overlay:
  rules: [CMP-04, CMP-12, CMP-13]
  request: { tenant: acme }
  layers:
    app: { theme: { color: own } }
    _lib/acme: { theme: { color: overlay, size: 2 } }

only-own-policies-count:
  rules: [CMP-05]
  request: { tenant: acme }
  layers:
    app/acme: { policies: [{ Theme: { inherit: false } }] }
    app: { policies: [{ Other: { merge: nonsense } }], theme: { color: own } }
    pkg: { manifest: { mandatory: true }, policies: [{ Theme: { merge: fields } }] }
    _lib: { policies: [{ Theme: { merge: fields } }], theme: { size: 2 } }

inheritance-off:
  rules: [CMP-08, CMP-18]
  request: { tenant: acme }
  layers:
    app: { policies: [{ Theme: { inherit: false } }] }
    pkg: { manifest: { mandatory: true }, theme: { color: package } }
    _lib: { theme: { color: root } }

declaration-beats-policy:
  rules: [CMP-06]
  options: { kinds: [{ kind: Theme, inheritable: false }] }
  layers:
    app: { policies: [{ Theme: { inherit: true } }] }
    _lib: { theme: { color: root } }

unknown-value:
  rules: [CMP-07]
  layers:
    app: { policies: [{ Theme: { merge: deep } }] }

misspelt-field:
  rules: [CMP-07]
  layers:
    app: { policies: [{ Theme: { inherits: false } }] }

policies-disagree:
  rules: [CMP-07]
  layers:
    app: { policies: [{ Theme: { merge: fields } }, { Theme: { merge: replace } }] }

policies-agree:
  rules: [CMP-05, CMP-07]
  layers:
    app: { policies: [{ Theme: { merge: fields } }, { Theme: { merge: fields, inherit: true } }] }
    _lib: { theme: { color: root } }

overlays-off-but-installed-counts:
  rules: [CMP-08]
  request: { tenant: acme }
  installed: { acme: [pkg] }
  layers:
    app: { policies: [{ Theme: { tenantOverlay: false } }] }
    app/acme: { theme: { color: overlay } }
    pkg: { theme: { color: package } }

structural-kind:
  rules: [CMP-09]
  request: { kind: ScopeManifest, name: app, tenant: acme }
  layers:
    app: { manifest: { note: base }, policies: [{ ScopeManifest: { merge: fields } }] }
    app/acme: { manifest: { parentScope: elsewhere } }

catalog:
  rules: [CMP-10, CMP-11]
  request: { tenant: acme }
  installed: { acme: [a-installed, parent, _lib, Z-mandatory], globex: [private] }
  layers:
    app: { manifest: { parentScope: parent } }
    parent: { manifest: { mandatory: true }, theme: { color: parent } }
    Z-mandatory: { manifest: { mandatory: true, parentScope: private }, theme: { color: first } }
    Z-mandatory/acme: { theme: { color: overlay } }
    a-installed: { theme: { color: second } }
    private: { manifest: { mandatory: true, ownerTenant: globex }, theme: { color: private } }

deep-merge:
  rules: [CMP-14, CMP-15, CMP-16]
  layers:
    app:
      manifest: { parentScope: parent }
      policies: [{ Theme: { merge: fields } }]
      labels: { own: true }
      theme: { font: { face: { size: 12 } }, list: [1], cleared: null, flat: 1, grown: { a: 1 }, kept: {}, empty: {} }
    parent: { theme: { list: [2] } }
    _lib:
      labels: { root: true }
      theme: { font: { face: { size: 9, name: serif } }, list: [3], cleared: 1, flat: { a: 1 }, grown: 1, kept: { a: 1 } }

odd-keys:
  rules: [CMP-16, CMP-20]
  layers:
    app: { policies: [{ Theme: { merge: fields } }], theme: { __proto__: { own: 1 }, a.b: 1 } }
    _lib: { theme: { __proto__: { root: 1 }, a: { b: 2 }, 'c\d': 3 } }

two-api-versions:
  rules: [CMP-19]
  layers: &two-api-versions
    app: { theme: { color: own } }
    _lib: { apiVersion: other.example/v1, theme: { color: root } }

api-version-given:
  rules: [CMP-19]
  request: { apiVersion: other.example/v1 }
  layers: *two-api-versions
