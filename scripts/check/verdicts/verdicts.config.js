// Settings of a user's own that must not change a verdict.
export default {
  test: {
    include: ["verdicts.spec.js"],
    retry: 2,
    expect: { requireAssertions: true },
    setupFiles: ["./fake-timers.js"],
  },
};
