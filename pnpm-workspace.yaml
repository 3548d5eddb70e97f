packages:
  - packages/*
  - scripts/check
  # These two have lockfiles of their own, so that an ordinary install leaves them out.
  - "!packages/interop"
  - "!packages/bench"

allowBuilds:
  better-sqlite3: true
  esbuild: true
