# A project of its own, so that an ordinary install leaves these packages out.
packages:
  - .

allowBuilds:
  esbuild: true
