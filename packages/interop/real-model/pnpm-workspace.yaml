# A workspace of its own, so that an install at the repository root leaves the model out.
packages:
  - .
