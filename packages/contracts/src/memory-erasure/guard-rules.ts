import type { ErasureWatermarks } from "@portproof/core";
import { rule } from "@portproof/kit";
import { instantOf, intercept, MEDDLING, ROUNDS, together } from "@portproof/probes";
import { episode, summaries } from "../episode-store/probes.js";
import { currentFacts, seen } from "../profile-store/probes.js";
import { now, OTHER_ORG, OTHER_USER, pick, SCOPE, tick } from "../stores/shape.js";
import { forEachKind, type Kind, type Memory, played, type Scene, selectorFor } from "./scene.js";
import type { ErasureShape } from "./shape.js";

type Write = () => Promise<unknown>;

/** The writes that a job would make from a memory that it read at `derivedAt`. */
function derivedWrites(
  scene: Scene,
  kind: Kind,
  from: Memory,
  derivedAt: string,
  name = "late",
): Write[] {
  const { scope, sessionId, episodeId } = from;
  const fact = seen(name, 0.5, { key: name, sourceEpisodeIds: ["another", episodeId] });
  const observe: Write = () => scene.profile.observe(scope, [fact], { derivedAt });
  const append: Write = () =>
    scene.episodes.append(scope, episode({ summary: name, sessionId }), { derivedAt });
  // A new episode does not fall under a selector that names other episodes.
  return kind === "episodes" ? [observe] : [observe, append];
}

async function contents({ episodes, profile }: Scene): Promise<unknown[]> {
  return [...(await summaries(episodes)), ...(await currentFacts(profile)).map((x) => x.value)];
}

const MOST_RACING_WRITES = 25;

export const inFlight = rule<ErasureShape>({
  id: "ERA-04",
  title: "a watermark refuses writes derived before the erasure, also when they race it",
  mistake: "A store ignores `derivedAt` or compares it as text, or a session's facts get no mark.",
  cases: {
    ...forEachKind("late-write", async (scene, t, kind) => {
      const memory = await scene.remember("walrus");
      const before = now(t);
      await tick(t);
      await scene.erase(selectorFor(kind, memory));
      const actual = await scene.watermarks.get(SCOPE, selectorFor(kind, memory));
      t.ok(instantOf(actual) > before, "The watermark is the time of the erasure", {
        expected: `a time after ${new Date(before).toJSON()}`,
        actual,
      });
      const inTokyo = new Date(before + 9 * 3_600_000).toISOString().replace("Z", "+09:00");
      for (const derivedAt of [new Date(before).toISOString(), inTokyo, actual as string]) {
        for (const write of derivedWrites(scene, kind, memory, derivedAt))
          await t.rejects(write, "erased", "A write derived at or before the watermark is refused");
      }
      t.equal(await contents(scene), [], "A refused write stores nothing");
    }),
    ...forEachKind(
      "other-writes",
      async (scene, t, kind) => {
        const erased = await scene.remember("walrus");
        const others = await scene.bystanders(kind);
        const before = scene.time;
        await scene.erase(selectorFor(kind, erased));
        for (const write of others.flatMap((one) => derivedWrites(scene, "all", one, before)))
          await t.resolves(write, "A write outside the selector is not held up");
        await tick(t);
        const newer = await t.resolves(
          () => scene.remember("marten", { surfaces: [] }),
          "A write derived after the erasure works",
        );
        t.ok((await scene.readsThatShow(newer)).length > 0, "It can be read");
      },
      { mistake: "The watermark ignores its scope or selector, or blocks every later write." },
    ),
    ...forEachKind(
      "racing",
      async (scene, t, kind) => {
        for (const round of ROUNDS) {
          const memory = await scene.remember(`walrus ${round}`, { surfaces: [] });
          const derivedAt = scene.time;
          let erasing = true;
          const keepWriting = async (racer: number): Promise<void> => {
            for (let n = 0; erasing && n < MOST_RACING_WRITES; n++) {
              const name = `late ${round} ${racer} ${n}`;
              const writes = derivedWrites(scene, kind, memory, derivedAt, name);
              const reply = await t.attempt(writes[racer % writes.length] as Write);
              if (!reply.ok) return t.equal(reply.code, "erased", "A write lands or is `erased`");
            }
          };
          await Promise.all([
            together(keepWriting, 4),
            scene.erase(selectorFor(kind, memory)).finally(() => {
              erasing = false;
            }),
          ]);
          t.equal(await contents(scene), [], "Each racing write was refused or removed");
          await tick(t);
        }
      },
      {
        tags: ["race"],
        mistake: "The watermark is checked a step before the write, or raised after the removal.",
      },
    ),
    "watermark-first": {
      mistake: "The watermark is stored last, so a write can land behind the removal.",
      check: played(async (scene, t) => {
        let actual: unknown;
        const erase = async (): Promise<number> => {
          actual = await scene.watermarks.get(SCOPE, { kind: "all" });
          return 0;
        };
        await scene.eraser([{ name: "witness", erase }]).erase(SCOPE, { kind: "all" });
        t.ok(instantOf(actual), "The watermark is stored before any surface is erased", {
          expected: "a time",
          actual,
        });
      }),
    },
    "only-forward": {
      mistake: "The watermark is overwritten, or written once. Keep the greater time.",
      check: played(async (scene, t) => {
        const all = { kind: "all" } as const;
        const mark = async (): Promise<number> => instantOf(await scene.watermarks.get(SCOPE, all));
        await scene.erase(all);
        const first = await mark();
        await tick(t);
        await scene.erase(all);
        const second = await mark();
        t.ok(second > first, `A later erasure moves the watermark on from ${first}, to ${second}`);
        // As from a machine whose clock is behind.
        t.clock.advance(-3_600_000);
        await scene.erase(all);
        const earlier = new Date(first - 1).toISOString();
        await (scene.watermarks as Partial<ErasureWatermarks>).raise?.(SCOPE, all, earlier);
        t.ok((await mark()) >= second, "An earlier time does not move it back");
      }),
    },
  },
});

export const trail = rule<ErasureShape>({
  id: "ERA-05",
  title: "each erasure leaves an access event, which holds no erased content",
  mistake: "An erasure writes no event, a later one removes it, or it quotes the content.",
  cases: {
    ...forEachKind("event", async (scene, t, kind) => {
      const memories = [await scene.remember("walrus one"), await scene.remember("walrus two")];
      const selector = selectorFor(kind, ...memories);
      const before = now(t);
      await scene.eraser().erase(SCOPE, selector, { actor: "dpo" });
      const { items } = await scene.accessEvents.list(SCOPE);
      const told = items.map((x) => [x.actor, x.selector, pick(x.counts, ["episodes", "facts"])]);
      const counts = { episodes: 2, facts: 2 };
      t.equal(told, [["dpo", selector, counts]], "One event says who, which selector and how many");
      const at = instantOf(items[0]?.at);
      t.ok(at >= before && at <= now(t), "It says when", {
        expected: "the time of the erasure, by the declared clock",
        actual: items[0]?.at,
      });
      scene.expectNoWalrus(items, "The trail holds no erased content");
      for (const scope of [OTHER_USER, OTHER_ORG])
        t.equal((await scene.accessEvents.list(scope)).items, [], "Another scope's trail is empty");
    }),
    "every-attempt": played(async (scene, t) => {
      await scene.remember("walrus");
      const erase = (): Promise<never> => Promise.reject(new Error('could not delete "walrus"'));
      await t.attempt(() =>
        scene.eraser([{ name: "broken", erase }]).erase(SCOPE, { kind: "all" }),
      );
      await tick(t);
      await scene.erase({ kind: "all" });
      const { items } = await scene.accessEvents.list(SCOPE);
      const told = items.flatMap((one) => [one.complete, one.counts.episodes]);
      t.equal(told, [true, 0, false, 1], "Each attempt leaves an event, newest first");
      scene.expectNoWalrus(items, "A surface's error does not carry content into the trail");
    }),
    "outlasts-meddling-and-a-restart": {
      since: 2,
      mistake: "The trail keeps or serves an object that the caller holds, or lives in one handle.",
      check: played(async (scene, t) => {
        const selector = selectorFor("sessions", await scene.remember("walrus"));
        await intercept(scene.eraser(), MEDDLING["argument-changed-in-flight"]).erase(
          SCOPE,
          selector,
        );
        await intercept(scene.accessEvents, MEDDLING["result-changed"]).list(SCOPE);
        const { accessEvents } = t.fixture.reopen ? await t.reopen(scene.subject) : scene;
        const told = (await accessEvents.list(SCOPE)).items.map((one) => one.selector);
        t.equal([told, await contents(scene)], [[selector], []], "It erased what the trail says");
      }),
    },
  },
});
