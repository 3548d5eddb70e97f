import type { Page, UsageEvent, UsageEvidence } from "@portproof/core";
import { onOneHandle, type Race, ROUNDS, range, soleWinner, storeRule } from "@portproof/probes";
import { allSucceed, expectFields, like, reordered } from "../paid-calls/checks.js";
import { knownUsage, usageInboxFixture } from "../paid-calls/fixtures.js";
import { minute, OTHER_ORG, OTHER_USER, SCOPE } from "../stores/shape.js";
import type { InboxCheck, InboxShape } from "./shape.js";

export const INBOX_METHODS = ["deliver", "acknowledge", "history", "pending"];

const event = (id: string, more?: Partial<UsageEvent>): UsageEvent =>
  usageInboxFixture({ id, ...more });
const ids = async (page: Promise<Page<UsageEvent>>): Promise<string[]> =>
  (await page).items.map(({ id }) => id).sort();

/** Each change makes `first` another event, before its acknowledgement and after. */
export async function expectImmutable(
  t: InboxCheck,
  first: UsageEvent,
  changes: Partial<UsageEvent>[],
): Promise<void> {
  const inbox = await t.create();
  t.equal((await inbox.deliver(SCOPE, first)).replayed, false, "A first delivery is no replay");
  for (const pending of [[first.id], []]) {
    const again = await t.resolves(
      () => inbox.deliver(SCOPE, reordered(first)),
      "The same event is accepted, whatever its key order",
    );
    t.equal(again.replayed, true, "The same event is a replay");
    for (const change of changes) {
      await t.rejects(
        () => inbox.deliver(SCOPE, { ...first, ...change }),
        "conflict",
        `The same id with another ${Object.keys(change)} is a conflict`,
      );
    }
    const expected = { governed: undefined, ...first };
    const { items } = await inbox.history(SCOPE);
    t.equal(
      items.map((one) => like(one, expected)),
      [expected],
      "The first event stands, once",
    );
    t.equal(
      await ids(inbox.pending(SCOPE)),
      pending,
      "A redelivery does not change what is pending",
    );
    await inbox.acknowledge(SCOPE, [first.id]);
  }
}

export const deliveryRace: Race<InboxShape> = async (t, handle) => {
  for (const round of ROUNDS) {
    const answers = await allSucceed(t, (racer) =>
      handle(racer).deliver(SCOPE, event(`same-${round}`)),
    );
    t.equal(
      answers.filter(({ replayed }) => !replayed).length,
      1,
      "One of concurrent deliveries is the first",
    );
    const winner = await soleWinner(
      t,
      (racer) => handle(racer).deliver(SCOPE, event(`rival-${round}`, { model: `model-${racer}` })),
      "conflict",
    );
    const { items } = await handle(0).history(SCOPE);
    t.equal(items.length, 2 * (round + 1), "Concurrent deliveries store one event");
    t.equal(
      items.find(({ id }) => id === `rival-${round}`)?.model,
      `model-${winner}`,
      "The winner's event is stored",
    );
  }
};

export const identityImmutable = storeRule<InboxShape>({
  id: "INB-01",
  title: "the same event replays, other content is a conflict, and concurrent deliveries store one",
  mistake: "A known id is ignored or overwritten, or events are compared as JSON text.",
  cases: {
    "other-call": (t) =>
      expectImmutable(t, event("e"), [
        { operationKey: "op-2" },
        { callId: "call-2" },
        { sessionId: "session-2" },
        { model: "model-2" },
        { at: minute(1) },
      ]),
    "other-evidence": (t) =>
      expectImmutable(t, event("e"), [
        { evidence: { ...knownUsage(), status: "known", tokens: { input: 1 } } },
        { evidence: { ...knownUsage(), status: "partial" } as UsageEvidence },
        { evidence: { ...knownUsage(), providerIds: { requestId: "req-2" } } },
        { evidence: { status: "unknown" } },
      ]),
    async "same-instant"(t) {
      const inbox = await t.create();
      await inbox.deliver(SCOPE, event("e", { at: "2024-03-01T12:00:00Z" }));
      await t.resolves(
        () => inbox.deliver(SCOPE, event("e", { at: "2024-03-01T14:00:00.000+02:00" })),
        "One instant under another offset is the same content",
      );
    },
    async "two-ids"(t) {
      const inbox = await t.create();
      for (const id of ["a", "A", "b"])
        await t.resolves(() => inbox.deliver(SCOPE, event(id)), "One call may have several events");
      t.equal(
        await ids(inbox.history(SCOPE)),
        ["A", "a", "b"],
        "Equal content under other ids is other events",
      );
    },
    concurrent: onOneHandle(deliveryRace),
  },
});

export const acknowledgements = storeRule<InboxShape>({
  id: "INB-02",
  title: "acknowledgements are scoped and idempotent, and hide no event that comes later",
  mistake: "Acknowledged ids are kept in a set of their own, or one that lacks the scope.",
  cases: {
    async idempotent(t) {
      const inbox = await t.create();
      for (const id of ["e1", "e10", "e2"]) await inbox.deliver(SCOPE, event(id));
      await t.resolves(() => inbox.acknowledge(SCOPE, []), "An empty list is no error");
      t.equal(
        await ids(inbox.pending(SCOPE)),
        ["e1", "e10", "e2"],
        "An empty list acknowledges nothing",
      );
      for (const batch of [
        ["unknown", "e1", "e2"],
        ["e1", "e1"],
      ]) {
        await t.resolves(
          () => inbox.acknowledge(SCOPE, batch),
          "Unknown and repeated ids are no error",
        );
        t.equal(await ids(inbox.pending(SCOPE)), ["e10"], "Exactly the named events leave pending");
      }
    },
    async scoped(t) {
      const inbox = await t.create();
      await inbox.deliver(SCOPE, event("e"));
      for (const scope of [OTHER_USER, OTHER_ORG]) {
        await inbox.deliver(scope, event("e"));
        await inbox.acknowledge(scope, ["e"]);
        t.equal(
          await ids(inbox.pending(SCOPE)),
          ["e"],
          "Another scope's acknowledgement changes nothing",
        );
      }
    },
    async "before-arrival"(t) {
      const inbox = await t.create();
      await t.resolves(() => inbox.acknowledge(SCOPE, ["e"]), "An unknown id is no error");
      await t.resolves(() => inbox.deliver(SCOPE, event("e")), "The id is still free");
      t.equal(
        await ids(inbox.pending(SCOPE)),
        ["e"],
        "An event that comes after its acknowledgement is pending",
      );
    },
  },
});

const EVIDENCE: UsageEvidence[] = [
  {
    status: "known",
    tokens: { input: 2 ** 33, output: 0, cacheRead: 3, cacheWrite: 4, reasoning: 5 },
    providerIds: { requestId: "007", responseId: "resp_É/1" },
  },
  { status: "known", tokens: { output: 9 } },
  { status: "partial", tokens: { input: 12 }, providerIds: { responseId: "r" } },
  { status: "unknown", providerIds: { requestId: "q" } },
  { status: "unknown" },
];

export const evidenceKept = storeRule<InboxShape>({
  id: "INB-03",
  title: "evidence is kept as delivered, also after acknowledgement",
  mistake: "Absent counts become 0, provider ids are dropped, or an acknowledgement deletes.",
  cases: {
    async "as-delivered"(t) {
      const inbox = await t.create();
      const events = EVIDENCE.map((evidence, at) => event(`e${at}`, { evidence }));
      const expectAll = ({ items }: Page<UsageEvent>, promise: string): void => {
        for (const one of events)
          expectFields(
            t,
            items.find(({ id }) => id === one.id),
            one,
            promise,
          );
      };
      for (const one of events)
        await t.resolves(
          () => inbox.deliver(SCOPE, one),
          `${one.evidence.status} usage is accepted`,
        );
      expectAll(await inbox.pending(SCOPE), "A pending event is as it was delivered");
      await inbox.acknowledge(
        SCOPE,
        events.map(({ id }) => id),
      );
      expectAll(
        await inbox.history(SCOPE),
        "An acknowledged event stays in history, as it was delivered",
      );
    },
  },
});

export const readers = storeRule<InboxShape>({
  id: "INB-04",
  title: "pending filters before it limits, and delivers an event dated before acknowledged ones",
  mistake: "Pending is a page of history with a filter on top, or follows a high-water mark.",
  cases: {
    async "filter-before-limit"(t) {
      const inbox = await t.create();
      for (const at of range(9)) await inbox.deliver(SCOPE, event(`e${at}`, { at: minute(at) }));
      await inbox.acknowledge(SCOPE, ["e0", "e1", "e2", "e6", "e7", "e8"]);
      const first = await inbox.pending(SCOPE, { limit: 2 });
      t.equal(first.items.length, 2, "Acknowledged events do not use up the limit");
      const seen = first.items.map(({ id }) => id);
      await inbox.acknowledge(SCOPE, seen);
      const rest = await ids(inbox.pending(SCOPE, { limit: 2, cursor: first.cursor }));
      t.equal(
        [...seen, ...rest].sort(),
        ["e3", "e4", "e5"],
        "Acknowledging a page does not make the cursor skip",
      );
    },
    async "late-event"(t) {
      const inbox = await t.create();
      await inbox.deliver(SCOPE, event("m", { at: minute(10) }));
      await inbox.pending(SCOPE);
      await inbox.acknowledge(SCOPE, ["m"]);
      await inbox.deliver(SCOPE, event("a", { at: minute(5) }));
      await inbox.deliver(SCOPE, event("b", { at: minute(10) }));
      for (const poll of ["first", "second"]) {
        t.equal(
          await ids(inbox.pending(SCOPE)),
          ["a", "b"],
          `Late events are pending at the ${poll} poll`,
        );
      }
    },
  },
});
