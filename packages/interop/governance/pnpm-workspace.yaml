# A workspace of its own, so that an install at the repository root leaves the frameworks out.
packages:
  - .

allowBuilds:
  esbuild: true
  "@google/genai": false
  protobufjs: false
