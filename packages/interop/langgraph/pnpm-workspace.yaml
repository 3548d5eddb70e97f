# A project of its own, so that an ordinary install leaves LangGraph out.
packages:
  - .

# Version 13 needs Node 22.
overrides:
  better-sqlite3: 12.11.1

allowBuilds:
  better-sqlite3: true
  esbuild: true
