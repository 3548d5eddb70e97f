# A workspace of its own, so that an install at the repository root leaves Stryker out.
packages:
  - .

allowBuilds:
  esbuild: true
