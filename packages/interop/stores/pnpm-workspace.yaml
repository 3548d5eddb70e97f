# A project of its own, so that an ordinary install leaves these packages out.
packages:
  - .
  - keyv-6

autoInstallPeers: false

overrides:
  # Keyv's suite names these and imports none of them.
  "@keyv/test-suite>sqlite3": "-"
  "@keyv/test-suite>vitest": "-"
  "@keyv/test-suite>@vitest/coverage-v8": "-"
