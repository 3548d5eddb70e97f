import type { CopySurface } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { appendAll, summaries } from "../episode-store/probes.js";
import { currentFacts, seen, versions } from "../profile-store/probes.js";
import { minute, SCOPE, tick } from "../stores/shape.js";
import { CANARY, dumpHolds } from "./canary.js";
import {
  type ErasureCheck,
  forEachKind,
  type Kind,
  played,
  reaches,
  type Scene,
  selectorFor,
} from "./scene.js";
import type { ErasureShape } from "./shape.js";

export const gone = rule<ErasureShape>({
  id: "ERA-01",
  title: "erased content is gone from every read",
  mistake: "Erasure archives or flags, skips archived episodes, or stops at the first id.",
  cases: {
    ...forEachKind("reads", async (scene, t, kind) => {
      const memories = [
        await scene.remember("walrus"),
        await scene.remember("heron"),
        await scene.remember("otter", { sessionId: "s2" }),
      ];
      await scene.episodes.archive(SCOPE, [memories[1]?.episodeId ?? ""]);
      for (const one of memories)
        t.ok((await scene.readsThatShow(one)).length > 0, "It can be read at first");
      await scene.erase(selectorFor(kind, ...memories));
      for (const one of memories) {
        t.equal(await scene.readsThatShow(one), [], `No read shows "${one.text}"`);
        t.ok(await scene.isErased(one), "An erased episode is kept as a tombstone");
      }
    }),
    ...forEachKind(
      "past-100",
      async (scene, t, kind) => {
        const notes = range(103).map((n) => ({ summary: `note ${n}`, sessionId: "s1" }));
        const ids = await appendAll(scene.episodes, notes);
        const facts = ids.map((id, n) =>
          seen("x", 0.5, { key: `key${n}`, sourceEpisodeIds: [id] }),
        );
        await scene.profile.observe(SCOPE, facts);
        const named = kind === "episodes" ? ids : ["s1"];
        await scene.erase(kind === "all" ? { kind } : { kind, ids: named });
        const left = [await summaries(scene.episodes), await currentFacts(scene.profile)];
        t.equal(left, [[], []], "One erasure leaves nothing");
      },
      { tags: ["large"], mistake: "What to remove is listed under a default limit." },
    ),
    "without-source": {
      mistake: "Erasing everything follows sessions and sources, and misses what has neither.",
      check: played(async (scene) => {
        await appendAll(scene.episodes, [{ summary: "walrus" }]);
        for (const name of ["walrus", "walrus the second"])
          await scene.profile.setIdentity(SCOPE, { name });
        await scene.profile.observe(SCOPE, [seen("walrus", 0.5, { sourceEpisodeIds: [] })]);
        await scene.erase({ kind: "all" });
        const reads = [
          await summaries(scene.episodes),
          await currentFacts(scene.profile),
          await versions(scene.profile),
          await versions(scene.profile, "identity.name"),
        ];
        scene.expectNoWalrus(reads, "Identity is erased, and what has no session or source");
      }),
    },
  },
});

export const derivedFacts = rule<ErasureShape>({
  id: "ERA-02",
  title: "every fact derived from an erased episode is invalidated and loses its value",
  mistake: "Only current facts are invalidated, or only those whose every source is erased.",
  cases: forEachKind("facts", async (scene, t, kind) => {
    const erased = await scene.remember("walrus");
    const kept = await scene.remember("heron", { sessionId: "s2" });
    const observe = (key: string, value: string, ...sourceEpisodeIds: string[]): Promise<unknown> =>
      scene.profile.observe(SCOPE, [seen(value, 0.5, { key, sourceEpisodeIds })]);
    await observe("city", "Porto", erased.episodeId);
    await observe("city", "Faro", kept.episodeId);
    await observe("drink", "tea", kept.episodeId, erased.episodeId);
    await scene.erase(selectorFor(kind, erased));
    const gone = ["invalidated", undefined];
    t.equal(await versions(scene.profile, erased.key), [gone], "A current fact is invalidated");
    t.equal(await versions(scene.profile, "drink"), [gone], "One erased source invalidates");
    const city = [gone, kind === "all" ? gone : ["current", "Faro"]];
    t.equal(await versions(scene.profile), city, "A superseded version is invalidated");
  }),
});

export const surfaces = rule<ErasureShape>({
  id: "ERA-03",
  title: "every copy surface is reached and reported, and a retry finishes what failed",
  mistake: "A surface is skipped, ignores this kind of selector, or is not told the episodes.",
  cases: {
    ...forEachKind("reached", async (scene, t, kind) => {
      const declared = scene.subject.surfaces;
      const names = declared.map(({ surface }) => surface.name);
      const memory = await scene.remember("walrus");
      t.equal(await scene.surfacesThatHold(memory), names, "Each surface holds its copy at first");
      const report = await scene.eraser().erase(SCOPE, selectorFor(kind, memory));
      const reached = declared.filter((one) => reaches(kind, one));
      t.equal(await scene.surfacesThatHold(memory, reached), [], "No surface keeps its copy");
      const unlisted = names.filter(
        (name) => !report.surfaces.some((x) => x.ok && x.name === name),
      );
      t.equal(unlisted, [], "The report lists each surface as done");
    }),
    ...forEachKind(
      "failure",
      async (scene, t, kind) => {
        const memory = await scene.remember("walrus");
        let down = true;
        const erased: string[] = [];
        const standIn = (name: string, fails: () => boolean): CopySurface => ({
          name,
          async erase(_scope, _selector, episodeIds) {
            if (fails()) throw new Error("connection refused");
            if (episodeIds?.includes(memory.episodeId)) erased.push(name);
            return 1;
          },
        });
        const eraser = scene.eraser([
          standIn("flaky", () => down),
          ...scene.subject.surfaces.map((one) => one.surface),
          standIn("steady", () => false),
        ]);
        const erase = async (): Promise<unknown[]> => {
          const report = await t.resolves(
            () => eraser.erase(SCOPE, selectorFor(kind, memory)),
            "A surface that fails is reported, not thrown",
          );
          return [report.complete, report.surfaces.filter(({ ok }) => !ok).map(({ name }) => name)];
        };
        t.equal(await erase(), [false, ["flaky"]], "The report is incomplete, and names it");
        const others = [erased, await scene.readsThatShow(memory)];
        t.equal(others, [["steady"], []], "The stores and the other surfaces are still erased");
        down = false;
        await tick(t);
        t.equal(await erase(), [true, []], "A retry is complete");
        t.ok(erased.includes("flaky"), "A retry names the episodes that are tombstones by now");
      },
      { mistake: "A failure stops the loop or is swallowed, or a retry finds no episode to name." },
    ),
  },
});

export const bystanders = rule<ErasureShape>({
  id: "ERA-06",
  title: "erasure is idempotent, and spares bystanders and spend totals",
  mistake: "A delete lacks the scope or the selector, or matches ids by prefix.",
  cases: {
    ...forEachKind("bystanders", async (scene, t, kind) => {
      const erased = await scene.remember("walrus");
      const others = await scene.bystanders(kind);
      const surfaces = scene.subject.surfaces.filter(({ keyedBy }) => keyedBy === "episode");
      if (kind === "episodes") others.push(await scene.remember("marten", { surfaces }));
      const traces = async (): Promise<unknown[]> => {
        const found: unknown[] = [];
        for (const one of others)
          found.push([one.text, await scene.readsThatShow(one), await scene.surfacesThatHold(one)]);
        return found;
      };
      const before = await traces();
      for (const attempt of ["An erasure", "A second erasure"]) {
        await scene.erase(selectorFor(kind, erased));
        t.equal(await traces(), before, `${attempt} leaves what it does not select as it was`);
        await tick(t);
      }
    }),
    "empty-selector": {
      mistake: "An empty list of ids is taken for no condition.",
      check: played(async (scene, t) => {
        const memory = await scene.remember("walrus");
        const traces = async (): Promise<unknown> => [
          await scene.readsThatShow(memory),
          await scene.surfacesThatHold(memory),
        ];
        const before = await traces();
        for (const kind of ["episodes", "sessions"] as const)
          await t.attempt(() => scene.eraser().erase(SCOPE, { kind, ids: [] }));
        t.equal(await traces(), before, "An empty list erases nothing");
      }),
    },
    spend: {
      mistake: "Every table with a uid is emptied, so erasing resets the user's caps.",
      check: played(async (scene, t) => {
        const spend = scene.subject.spend ?? t.unsupported("spend");
        const counters = { sessionId: "s1", at: minute(0) };
        await spend.add(SCOPE, { ...counters, amount: 7 });
        for (const kind of ["sessions", "all"] as const)
          await scene.erase(kind === "all" ? { kind } : { kind, ids: ["s1"] });
        const { sessionTotal, dayTotal } = await spend.peek(SCOPE, counters);
        t.equal([sessionTotal, dayTotal], [7, 7], "Spend totals hold no content, and survive");
      }),
    },
  },
});

async function eraseCanary(scene: Scene, t: ErasureCheck, kind: Kind): Promise<void> {
  await scene.remember("a bystander", { sessionId: "s2" });
  const surfaces = scene.subject.surfaces.filter((one) => reaches(kind, one));
  const memory = await scene.remember(`a note on ${CANARY} and more`, { surfaces });
  const from = { key: memory.key, sourceEpisodeIds: [memory.episodeId] };
  const facts = [seen(`newer ${CANARY}`, 0.9, from), seen(`rejected ${CANARY}`, 0.1, from)];
  await scene.profile.observe(SCOPE, facts);
  t.ok(await dumpHolds(t, scene.subject), "The dump shows the canary before the erasure");
  await scene.erase(selectorFor(kind, memory));
  t.ok(!(await dumpHolds(t, scene.subject)), `The canary ${CANARY} is nowhere in the dump`);
}

export const atRest = rule<ErasureShape>({
  id: "ERA-07",
  title: "erased content is nowhere in a raw dump",
  mistake: "A flagged row, a log, a full-text index, a free page or the WAL still holds the text.",
  needs: ["dump"],
  cases: forEachKind("canary", eraseCanary),
});
