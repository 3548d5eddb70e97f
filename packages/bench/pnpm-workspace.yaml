# A project of its own, so that an ordinary install leaves the peers out.
packages:
  - .

# @langchain/community names a browser driver and two cloud clients as peers that nothing here uses.
autoInstallPeers: false

allowBuilds:
  esbuild: true
  onnxruntime-node: false
  protobufjs: false
  sharp: false
