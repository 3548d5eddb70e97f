// To build a git dependency, pnpm installs its whole workspace from a script named "pnpm-install".
// The build never opens a database, so the SQLite addon need not be fetched or compiled there.
function updateConfig(config) {
  if (process.env.npm_lifecycle_event !== "pnpm-install") return config;
  return {
    ...config,
    allowBuilds: { ...config.allowBuilds, "better-sqlite3": false },
    onlyBuiltDependencies: config.onlyBuiltDependencies?.filter(
      (name) => name !== "better-sqlite3",
    ),
  };
}

module.exports = { hooks: { updateConfig } };
