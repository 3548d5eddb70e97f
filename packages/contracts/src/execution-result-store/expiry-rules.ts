import { instantOf, range, storeRule } from "@portproof/probes";
import { allSucceed } from "../paid-calls/checks.js";
import { callNamed } from "../paid-calls/fixtures.js";
import { INJECTED_CLOCK, OTHER_ORG, SCOPE, tick } from "../stores/shape.js";
import type { ResultCheck, ResultShape } from "./shape.js";
import { answer, CALL, keep, outlive, ROOMY, seen, shortLived, TOO_LATE } from "./steps.js";

export const fiveStates = storeRule<ResultShape>({
  id: "RES-05",
  title: "a read tells apart missing, reserved, available, expired and erased",
  mistake: "Whatever has no payload reads as missing, so the caller pays for the call again.",
  cases: {
    async "before-expiry"(t) {
      const store = await t.create();
      t.equal(await seen(store, CALL), ["missing"], "What was never reserved is missing");
      await store.reserve(SCOPE, CALL);
      t.equal(await seen(store, CALL), ["reserved"], "A reservation without a payload is reserved");
      await store.write(SCOPE, CALL, answer());
      t.equal(await seen(store, CALL), ["available", answer()], "A written result is available");
      await store.erase(SCOPE, { kind: "all" });
      t.equal(await seen(store, CALL), ["erased"], "An erased result is erased");
      t.equal(
        await seen(store, callNamed(2)),
        ["missing"],
        "An erasure does not make the unknown erased",
      );
    },
    "after-expiry": {
      tags: ["large"],
      async check(t) {
        const erased = { ...callNamed("erased"), sessionId: "session-2" };
        const [store, last] = await shortLived(t, async (store) => {
          await keep(store, erased);
          await store.erase(SCOPE, { kind: "sessions", ids: ["session-2"] });
          await store.reserve(SCOPE, callNamed("unwritten"));
          return keep(store, CALL);
        });
        await outlive(t, store, last);
        for (const when of ["before", "after"]) {
          const states = await Promise.all(
            [CALL, callNamed("unwritten"), erased].map((call) => seen(store, call)),
          );
          t.equal(
            states,
            [["expired"], ["expired"], ["erased"]],
            `Expired and erased stay apart ${when} a sweep`,
          );
          await store.sweep(100);
        }
      },
    },
  },
});

/** Five expired payloads in two scopes, and a reservation that never had one. */
async function fiveExpired(t: ResultCheck): Promise<ResultShape["adapter"]> {
  const [store, last] = await shortLived(t, async (store) => {
    await store.reserve(SCOPE, callNamed("unwritten"));
    const expiries = await Promise.all(
      range(5).map((at) => keep(store, callNamed(at), answer(), at % 2 ? SCOPE : OTHER_ORG)),
    );
    return new Date(Math.max(...expiries.map(instantOf))).toISOString();
  });
  await outlive(t, store, last);
  return store;
}

export const expiry = storeRule<ResultShape>({
  id: "RES-07",
  title: "an expired payload is unreadable before any sweep, and a sweep reports its true count",
  mistake: "Expiry is left to the sweep, or the sweep ignores its limit or counts rows twice.",
  cases: {
    "sweep-in-steps": {
      tags: ["large"],
      async check(t) {
        const store = await fiveExpired(t);
        t.equal(
          await seen(store, CALL),
          ["expired"],
          "An expired payload is unreadable before any sweep",
        );
        const counts: number[] = [];
        for (const limit of [0, 2, 2, 2, 2]) counts.push(await store.sweep(limit));
        t.equal(
          counts,
          [0, 2, 2, 1, 0],
          "Sweeps of 0, 2, 2, 2 and 2 remove five payloads, over all scopes",
        );
        for (const call of [CALL, callNamed("unwritten")]) {
          await t.attempt(() => store.reserve(SCOPE, call));
          await t.rejects(
            () => store.write(SCOPE, call, answer()),
            TOO_LATE,
            "An expired reservation takes no write",
          );
        }
      },
    },
    "concurrent-sweeps": {
      tags: ["large", "race"],
      async check(t) {
        const store = await fiveExpired(t);
        const counts = [...(await allSucceed(t, () => store.sweep(2))), await store.sweep(100)];
        t.equal(
          counts.reduce((sum, count) => sum + count),
          5,
          "Concurrent sweeps count each payload once",
        );
      },
    },
    async "spares-the-live"(t) {
      const store = await t.create();
      await keep(store, CALL);
      t.equal(await store.sweep(100), 0, "A sweep finds nothing before the expiry");
      t.equal(await seen(store, CALL), ["available", answer()], "A live payload survives a sweep");
    },
    staggered: {
      needs: [INJECTED_CLOCK],
      async check(t) {
        const store = await t.create();
        const expiries: string[] = [];
        for (const name of ["z", "a", "m"]) {
          expiries.push(await keep(store, callNamed(name)));
          t.clock.advance(1000);
        }
        for (const [at, name] of ["z", "a", "m"].entries()) {
          t.clock.set(new Date(instantOf(expiries[at]) - 1));
          t.equal(
            await seen(store, callNamed(name)),
            ["available", answer()],
            "A payload is readable until its own expiry",
          );
          t.clock.advance(2);
          t.equal(await seen(store, callNamed(name)), ["expired"], "Then it is not");
          t.equal(await store.sweep(100), 1, "A sweep removes only what has expired");
        }
      },
    },
    "sweep-many": {
      since: 2,
      tags: ["large"],
      mistake: "The sweep looks at the first rows only, live or not, or caps its limit.",
      async check(t) {
        const wide = await t.create();
        for (const n of range(520))
          await keep(wide, callNamed(n), answer("x".repeat(n < 260 ? 1 : 200)));
        const narrow = await t.reopen(wide, { policy: { ...ROOMY, maxBytes: 120 } });
        const counts = [await narrow.sweep(1), await narrow.sweep(1000), await narrow.sweep(1000)];
        t.equal(counts, [1, 259, 0], "Sweeps find 260 payloads behind 260 live ones");
      },
    },
    "long-retention": {
      since: 2,
      mistake: "The retention overflows 32 bits, in a column or a timer.",
      async check(t) {
        const retentionMs = 400 * 86_400_000;
        const store = await t.create({ policy: { ...ROOMY, retentionMs } });
        const { reservedAt, expiresAt } = await t.resolves(
          () => store.reserve(SCOPE, CALL),
          "A retention of 400 days is valid",
        );
        const minutes = Math.round((instantOf(expiresAt) - instantOf(reservedAt)) / 60_000);
        t.equal(minutes, retentionMs / 60_000, "A reservation lasts the retention");
        await store.write(SCOPE, CALL, answer());
        await tick(t);
        t.clock.advance(retentionMs - 2000);
        t.equal(
          [await store.sweep(100), await seen(store, CALL)],
          [0, ["available", answer()]],
          "The payload lasts as long",
        );
      },
    },
  },
});

export const policyChange = storeRule<ResultShape>({
  id: "RES-08",
  title: "a narrower policy applies to old records at once, and a wider one extends none",
  mistake: "Only the stored expiry counts, or only today's policy. The sooner of the two does.",
  cases: {
    async "shorter-retention"(t) {
      const wide = await t.create();
      await keep(wide, CALL);
      const { reservedAt } = await wide.reserve(SCOPE, callNamed(2));
      await outlive(t, wide, new Date(instantOf(reservedAt) + 5).toISOString());
      const narrow = await t.reopen(wide, { policy: { ...ROOMY, retentionMs: 5 } });
      t.equal(
        await seen(narrow, CALL),
        ["expired"],
        "A shorter retention applies to an old result",
      );
      await t.rejects(
        () => narrow.write(SCOPE, callNamed(2), answer()),
        TOO_LATE,
        "It applies to an old reservation",
      );
      t.equal(await narrow.sweep(100), 1, "The sweep applies it too");
    },
    async "smaller-size"(t) {
      const wide = await t.create();
      await keep(wide, CALL, answer("é".repeat(60)));
      await keep(wide, callNamed(2));
      await wide.reserve(SCOPE, callNamed(3));
      const narrow = await t.reopen(wide, { policy: { ...ROOMY, maxBytes: 120 } });
      t.equal(
        await seen(narrow, CALL),
        ["expired"],
        "A payload above the new size reads as expired",
      );
      await t.rejects(
        () => narrow.write(SCOPE, callNamed(3), answer("x".repeat(200))),
        "invalid_input",
        "The new size applies to an old reservation",
      );
      t.equal(await narrow.sweep(100), 1, "The sweep removes it");
      t.equal(
        await seen(narrow, callNamed(2)),
        ["available", answer()],
        "What fits the new policy stays",
      );
    },
    "longer-retention": {
      tags: ["large"],
      async check(t) {
        const [narrow, expiresAt] = await shortLived(t, (store) => keep(store, CALL));
        const wide = await t.reopen(narrow, { policy: ROOMY });
        await t.attempt(() => wide.reserve(SCOPE, CALL));
        await outlive(t, wide, expiresAt);
        t.equal(
          await seen(wide, CALL),
          ["expired"],
          "A result ends at the expiry stored at its reservation",
        );
        t.equal(await wide.sweep(100), 1, "The sweep removes it");
      },
    },
  },
});
