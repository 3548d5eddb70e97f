name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    services:
      postgres:
        image: pgvector/pgvector:pg18
        # The same server settings as .ci/run.
        env:
          POSTGRES_HOST_AUTH_METHOD: trust
          POSTGRES_INITDB_ARGS: -E UTF8 --locale=C.UTF-8 -c fsync=off -c max_connections=300
        ports:
          - 5432:5432
        # Over TCP, since the image first starts a server on its socket alone.
        options: >-
          --shm-size 1g
          --health-cmd "pg_isready -h 127.0.0.1 -U postgres"
          --health-interval 2s
          --health-retries 30
    steps:
      - uses: actions/checkout@v5
      # It takes the version from packageManager in package.json.
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: pnpm
      - name: Let Chromium start its sandbox, for the HTML report's test
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: pnpm install --frozen-lockfile
      - run: pnpm check:all
        env:
          DATABASE_URL: postgres://postgres@127.0.0.1:5432/postgres
