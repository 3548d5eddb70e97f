# The settings under which both sides of each pair are installed.
packages:
  - "*"

autoInstallPeers: false
# Otherwise a side could import a package that only another side installs.
hoist: false

# No other package's install script is run.
allowBuilds:
  better-sqlite3: true

overrides:
  better-sqlite3: 12.11.1
  # Large, and never loaded by an adapter.
  "@opentelemetry/auto-instrumentations-node": "-"
  "@xenova/transformers": "-"
  fastembed: "-"
  onnxruntime-node: "-"

# Vectra loads this without naming it.
packageExtensions:
  vectra:
    dependencies:
      wink-eng-lite-web-model: 1.8.1
