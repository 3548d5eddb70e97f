# A project of its own, so that an ordinary install leaves these packages out.
packages:
  - .

# @langchain/community names a browser driver and two cloud clients as peers that nothing here uses.
autoInstallPeers: false

allowBuilds:
  esbuild: true
  hnswlib-node: true
  onnxruntime-node: false
  protobufjs: false
  sharp: false

# The Claude Agent SDK's program, which a session store does not need.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
