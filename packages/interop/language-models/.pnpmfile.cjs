// These two name different majors of the SDK's own packages as peers, so each gets its own.
const OWN = {
  "@databricks/ai-sdk-provider": {
    "@ai-sdk/provider": "3.0.19",
    "@ai-sdk/provider-utils": "4.0.69",
  },
  "workers-ai-provider": { "@ai-sdk/provider": "4.0.40" },
};

function readPackage(manifest) {
  for (const [name, version] of Object.entries(OWN[manifest.name] ?? {})) {
    delete manifest.peerDependencies[name];
    manifest.dependencies = { ...manifest.dependencies, [name]: version };
  }
  return manifest;
}

module.exports = { hooks: { readPackage } };
