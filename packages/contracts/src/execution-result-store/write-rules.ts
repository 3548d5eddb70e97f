import type { ResultEnvelope } from "@portproof/core";
import {
  expectInvalid,
  inOtherZones,
  instantOf,
  onOneHandle,
  type Race,
  ROUNDS,
  range,
  soleWinner,
  storeRule,
} from "@portproof/probes";
import { allSucceed, reordered } from "../paid-calls/checks.js";
import { callNamed } from "../paid-calls/fixtures.js";
import { expectStampOfNow, OTHER_ORG, OTHER_USER, SCOPE, tick } from "../stores/shape.js";
import type { ResultShape } from "./shape.js";
import { answer, CALL, keep, ROOMY, seen } from "./steps.js";

export const reservedFirst = storeRule<ResultShape>({
  id: "RES-01",
  title: "a result is reserved before it is written, and reserving again extends nothing",
  mistake: "A write or a second reservation is an upsert.",
  cases: {
    async unreserved(t) {
      const store = await t.create();
      await store.reserve(OTHER_USER, CALL);
      await t.rejects(
        () => store.write(SCOPE, CALL, answer()),
        ["not_found", "invalid_transition"],
        "A write without a reservation is refused",
      );
      t.equal(await seen(store, CALL), ["missing"], "A refused write stores nothing");
    },
    async "reserve-again"(t) {
      const store = await t.create();
      const first = await store.reserve(SCOPE, CALL);
      const [from, until] = [instantOf(first.reservedAt), instantOf(first.expiresAt)];
      t.equal(
        Math.round((until - from) / 60_000),
        60,
        "A reservation lasts the policy's retention of 60 minutes",
      );
      for (const state of [["reserved"], ["available", answer()]]) {
        await tick(t);
        const again = await t.resolves(
          () => store.reserve(SCOPE, CALL),
          "Reserving again is a replay",
        );
        t.equal(
          instantOf(again.expiresAt),
          until,
          "Neither a replay nor a write extends the expiry",
        );
        t.equal(await seen(store, CALL), state, "A replay changes nothing");
        await tick(t);
        await store.write(SCOPE, CALL, answer());
      }
    },
    "reserved-at": {
      since: 2,
      mistake: "The stamp is stored without a zone, and read back as local time.",
      check: (t) =>
        inOtherZones(t, async () => {
          const store = await t.create();
          const reserve = async (): Promise<string> =>
            (await store.reserve(SCOPE, CALL)).reservedAt;
          const stamp = await expectStampOfNow(t, "reservedAt", reserve);
          await tick(t);
          t.equal(instantOf(await reserve()), stamp, "A replay gives the first stamp");
        }),
    },
  },
});

export const writeRace: Race<ResultShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const [same, rival] = [callNamed(`same-${round}`), callNamed(`rival-${round}`)];
    await allSucceed(t, (racer) => handle(racer).reserve(SCOPE, same));
    const writes = await allSucceed(t, (racer) => handle(racer).write(SCOPE, same, answer()));
    t.equal(
      writes.filter(({ replayed }) => !replayed).length,
      1,
      "One of equal writes is the first",
    );
    const bound = (racer: number) => ({ ...rival, callId: `call-${round}-${racer}` });
    const owner = bound(
      await soleWinner(t, (racer) => handle(racer).reserve(SCOPE, bound(racer)), "conflict"),
    );
    const winner = await soleWinner(
      t,
      (racer) => handle(racer).write(SCOPE, owner, answer(racer)),
      "conflict",
    );
    t.equal(
      await seen(handle(0), owner),
      ["available", answer(winner)],
      "The winner's payload is stored",
    );
  }
};

export const firstWriteStands = storeRule<ResultShape>({
  id: "RES-02",
  title: "the binding and the first payload are immutable, and one of concurrent writers wins",
  mistake: "A second write overwrites or is ignored, or payloads are compared as JSON text.",
  cases: {
    async payload(t) {
      const store = await t.create();
      const first = answer({ text: "yes", parts: [1, 2] });
      await store.reserve(SCOPE, CALL);
      t.equal(
        (await store.write(SCOPE, CALL, first)).replayed,
        false,
        "A first write is no replay",
      );
      const again = await t.resolves(
        () => store.write(SCOPE, CALL, reordered(first)),
        "The same payload is accepted, whatever its key order",
      );
      t.equal(again.replayed, true, "The same write is a replay");
      for (const other of [
        answer({ text: "no!", parts: [1, 2] }),
        answer({ text: "yes", parts: [2, 1] }),
        { ...first, finishReason: "length" },
      ]) {
        await t.rejects(
          () => store.write(SCOPE, CALL, other),
          "conflict",
          "Another payload is a conflict",
        );
      }
      t.equal(await seen(store, CALL), ["available", first], "The first payload stands");
    },
    async "falsy-payload"(t) {
      const store = await t.create();
      for (const [at, content] of [null, "", 0, false].entries()) {
        await keep(store, callNamed(at), { content });
        await t.rejects(
          () => store.write(SCOPE, callNamed(at), answer()),
          "conflict",
          "An empty answer is a payload too",
        );
      }
    },
    async binding(t) {
      const store = await t.create();
      await store.reserve(SCOPE, CALL);
      for (const other of [
        { ...CALL, callId: "call-2" },
        { ...CALL, sessionId: "session-2" },
      ]) {
        await t.rejects(
          () => store.reserve(SCOPE, other),
          "conflict",
          "An operation is bound to one call and session",
        );
        await t.rejects(
          () => store.write(SCOPE, other, answer()),
          ["conflict", "not_found"],
          "A write under another binding is refused",
        );
      }
      t.equal(await seen(store, CALL), ["reserved"], "The reservation stands");
    },
    concurrent: onOneHandle(writeRace),
  },
});

export const closedEnvelope = storeRule<ResultShape>({
  id: "RES-03",
  title: "the envelope is closed, and its size is counted in UTF-8 bytes",
  mistake: "Size is a string's length, or unknown fields are kept or dropped in silence.",
  cases: {
    async "unknown-field"(t) {
      const store = await t.create();
      await store.reserve(SCOPE, CALL);
      for (const field of ["prompt", "headers"])
        await expectInvalid(t, field, () =>
          store.write(SCOPE, CALL, { ...answer(), [field]: "x" }),
        );
      await expectInvalid(t, "content", () => store.write(SCOPE, CALL, {} as ResultEnvelope));
      t.equal(await seen(store, CALL), ["reserved"], "A refused write stores nothing");
    },
    "size-of-the-whole": {
      since: 2,
      mistake: "Only the content is measured, or its text before it is escaped.",
      async check(t) {
        // {"content":"\n\"","finishReason":"stop"} is 40 bytes.
        const store = await t.create({ policy: { ...ROOMY, maxBytes: 40 } });
        await store.reserve(SCOPE, CALL);
        const write = (content: string) => () => store.write(SCOPE, CALL, answer(content));
        await t.rejects(
          write('\n"a'),
          "invalid_input",
          "An envelope of 41 bytes as JSON is refused",
        );
        await t.resolves(write('\n"'), "One of 40 bytes is accepted");
      },
    },
    async size(t) {
      // {"content":""} is 14 bytes, which leaves 120.
      const store = await t.create({ policy: { ...ROOMY, maxBytes: 134 } });
      for (const [at, content] of [
        "a".repeat(120),
        "é".repeat(60),
        "語".repeat(40),
        "😀".repeat(30),
      ].entries()) {
        await store.reserve(SCOPE, callNamed(at));
        await t.rejects(
          () => store.write(SCOPE, callNamed(at), { content: `${content}a` }),
          "invalid_input",
          "One byte over the limit is refused",
        );
        await t.resolves(
          () => store.write(SCOPE, callNamed(at), { content }),
          "An envelope of exactly `maxBytes` is accepted",
        );
        t.equal(await seen(store, callNamed(at)), ["available", { content }], "It can be read");
      }
    },
  },
});

export const sessionsApart = storeRule<ResultShape>({
  id: "RES-04",
  title: "results are isolated by session as well as by scope",
  mistake: "A read looks up the operation key and does not compare the rest of the binding.",
  cases: {
    async "other-binding"(t) {
      const store = await t.create();
      await keep(store, CALL);
      const strangers = [
        ...["session-2", "Session-1", "session-", "session_1"].map((sessionId) => ({
          ...CALL,
          sessionId,
        })),
        { ...CALL, callId: "call-2" },
      ];
      for (const other of strangers) {
        t.equal(
          await t.resolves(() => seen(store, other), "Reading is no error"),
          ["missing"],
          "Under another session or call the result is missing",
        );
      }
      for (const scope of [OTHER_USER, OTHER_ORG])
        t.equal(await seen(store, CALL, scope), ["missing"], "In another scope it is missing");
    },
  },
});

export const erasureRace: Race<ResultShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const calls = range(8).map((at) => ({
      ...callNamed(`${round}-${at}`),
      sessionId: `s${round}`,
    }));
    for (const call of calls) await handle(0).reserve(SCOPE, call);
    const write = (at: number) =>
      t.attempt(() => handle(at).write(SCOPE, calls[at] ?? CALL, answer()));
    await Promise.all([
      ...[0, 1, 2, 3].map(write),
      handle(1).erase(SCOPE, { kind: "sessions", ids: [`s${round}`] }),
      ...[4, 5, 6, 7].map(write),
    ]);
    for (const call of calls)
      t.equal(
        await seen(handle(0), call),
        ["erased"],
        "A write that races an erasure is refused or erased",
      );
  }
};

export const erasure = storeRule<ResultShape>({
  id: "RES-06",
  title: "erasure removes payloads and blocks a late write to an earlier reservation",
  mistake: "Erasure deletes rows, or only those with a payload, so a late write lands after it.",
  cases: {
    async "session-then-scope"(t) {
      const store = await t.create();
      const waiting = callNamed("waiting");
      const bystander = { ...callNamed("bystander"), sessionId: "session-10" };
      await keep(store, CALL);
      await store.reserve(SCOPE, waiting);
      await keep(store, bystander);
      await keep(store, CALL, answer(), OTHER_USER);
      await store.erase(SCOPE, { kind: "sessions", ids: [] });
      await store.erase(SCOPE, { kind: "episodes", ids: ["session-1"] });
      t.equal(
        await seen(store, CALL),
        ["available", answer()],
        "No sessions, or episodes, select no result",
      );
      const steps = [
        [{ kind: "sessions", ids: ["unknown", "session-1"] }, [CALL, waiting]],
        [{ kind: "all" }, [CALL, waiting, bystander]],
      ] as const;
      for (const [selector, gone] of steps) {
        t.equal(await seen(store, bystander), ["available", answer()], "Another session is spared");
        await t.resolves(
          () => store.erase(SCOPE, selector),
          "Erasure succeeds, also a second time",
        );
        for (const call of gone) {
          await t.attempt(() => store.reserve(SCOPE, call));
          await t.rejects(
            () => store.write(SCOPE, call, answer()),
            "erased",
            "A late write is refused, also after reserving again",
          );
          t.equal(await seen(store, call), ["erased"], "The payload is gone");
        }
      }
      t.equal(await seen(store, bystander), ["erased"], "Erasing the scope reaches every session");
      t.equal(
        await seen(store, CALL, OTHER_USER),
        ["available", answer()],
        "Another scope is spared",
      );
      await tick(t);
      await t.resolves(
        () => keep(store, callNamed("new")),
        "A call that is reserved after the erasure is kept",
      );
    },
    "more-than-a-page": {
      tags: ["large"],
      mistake: "Erasure lists what to remove under a default limit.",
      async check(t) {
        const store = await t.create();
        const calls = range(101).map(callNamed);
        for (const call of calls) await keep(store, call);
        await store.erase(SCOPE, { kind: "all" });
        for (const call of calls)
          t.equal(await seen(store, call), ["erased"], "One erasure reaches every result");
      },
    },
    concurrent: onOneHandle(erasureRace),
  },
});
