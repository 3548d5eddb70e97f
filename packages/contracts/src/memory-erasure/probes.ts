import type { ErasureSelector, Scope } from "@portproof/core";
import { defineTable, probeRules, slot, TEXTS } from "@portproof/probes";
import { AMPLE } from "../episode-store/probes.js";
import { currentFacts } from "../profile-store/probes.js";
import { scopeOf } from "../stores/tables.js";
import { type ErasureCheck, type Memory, reaches, Scene } from "./scene.js";
import type { ErasureShape, ErasureSubject } from "./shape.js";

const ELSEWHERE = "Each store's own contract tries it";
// A write goes to several stores, so one that a store may refuse would leave half of itself.
const key = slot.key({ longest: 101, except: { unstorable: ELSEWHERE } });
const LONG_AGO = "2001-01-01T00:00:00Z";
const ODD_TEXTS = Object.values(TEXTS).flat();

// What each handle planted. Another handle may lack those copies, as a cache does after a restart.
const planted = new WeakMap<ErasureSubject, Set<string>>();

/** Of the surfaces that erasing a session must reach, and the profile, all hold a copy, or none. */
async function copies(subject: ErasureSubject, json: string, t: ErasureCheck): Promise<object[]> {
  const [scene, memory] = [new Scene(t, subject), JSON.parse(json) as Memory];
  const reached = subject.surfaces.filter((one) => reaches("sessions", one));
  const holders = await scene.surfacesThatHold(memory, reached);
  const { items } = await scene.profile.history(memory.scope, memory.key);
  if (items.some(({ value }) => value !== undefined)) holders.push("profile");
  if (await scene.isErased(memory))
    return holders.map((name) => ({ sessionId: `kept in ${name}` }));
  const isLost = holders.length <= reached.length && planted.get(subject)?.has(json);
  return [{ sessionId: isLost ? `a copy only in [${holders}]` : memory.sessionId }];
}

const erasing =
  <Row extends Scope>(selectorOf: (row: Row) => ErasureSelector) =>
  (subject: ErasureSubject, row: Row, t: ErasureCheck): Promise<void> =>
    new Scene(t, subject).erase(selectorOf(row), scopeOf(row));

const memories = defineTable<ErasureShape>()({
  only: ["PRB-01", "PRB-08"],
  except: { "many-rows": ELSEWHERE },
  slots: {
    org: key,
    uid: key,
    sessionId: key,
    text: {
      ...slot.text({ sample: (n) => `note ${n} ${ODD_TEXTS[n % ODD_TEXTS.length]}` }),
      values: {},
    },
    memory: slot.given(),
  },
  // Derived long ago, so that the watermark must refuse it once it has been erased.
  async write(subject, { text, sessionId, ...scope }, t) {
    // A fixture's `holds` is only asked to find plain words.
    const key = text.split(" ", 2).join("");
    const filing = { scope: scopeOf(scope), sessionId, key, copied: key, derivedAt: LONG_AGO };
    const memory = JSON.stringify(await new Scene(t, subject).remember(text, filing));
    planted.set(subject, (planted.get(subject) ?? new Set<string>()).add(memory));
    return { memory };
  },
  reads: {
    // First, since some cases ask only the first read.
    copies: {
      by: ["memory"],
      shows: ["sessionId"],
      call: async (subject, { memory }, t) =>
        memory.startsWith("{") ? copies(subject, memory, t) : [],
    },
    episodes: {
      by: ["org", "uid"],
      shows: ["sessionId", "text"],
      call: async ({ episodes }, row) =>
        (await episodes.query(scopeOf(row), { budget: AMPLE })).items.map((one) => ({
          ...one,
          text: one.summary,
        })),
    },
    facts: {
      by: ["org", "uid"],
      shows: ["text"],
      call: async ({ profile }, row) =>
        (await currentFacts(profile, scopeOf(row))).map(({ value }) => ({ text: value })),
    },
  },
  changes: {
    eraseSession: {
      final: true,
      call: erasing(({ sessionId }) => ({ kind: "sessions", ids: [sessionId] })),
    },
    eraseAll: { by: ["org", "uid"], final: true, call: erasing(() => ({ kind: "all" })) },
  },
});

export const probes = probeRules([memories], { since: 2 });
