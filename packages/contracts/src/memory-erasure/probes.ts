import type { ErasureSelector, Scope } from "@portproof/core";
import { defineTable, probeRules, slot, TEXTS } from "@portproof/probes";
import { AMPLE } from "../episode-store/probes.js";
import { currentFacts } from "../profile-store/probes.js";
import { scopeOf } from "../stores/tables.js";
import { type ErasureCheck, type Memory, reaches, Scene } from "./scene.js";
import type { ErasureShape, ErasureSubject } from "./shape.js";

// A write goes to several stores, so one that a store may refuse would leave half of itself.
const key = slot.key({ longest: 101, except: { unstorable: "Each store's contract tries it" } });
const ODD_TEXTS = Object.values(TEXTS).flat();

/** Of the surfaces that erasing a session must reach, all hold a copy, or none. */
async function copies(subject: ErasureSubject, memory: Memory, t: ErasureCheck): Promise<object[]> {
  const reached = subject.surfaces.filter((one) => reaches("sessions", one));
  const scene = new Scene(t, subject);
  const holders = await scene.surfacesThatHold(memory, reached);
  if (holders.length === 0 && (await scene.isErased(memory))) return [];
  const partly = holders.length < reached.length && `a copy in only [${holders}]`;
  return [{ sessionId: partly || memory.sessionId }];
}

const erasing =
  <Row extends Scope>(selectorOf: (row: Row) => ErasureSelector) =>
  (subject: ErasureSubject, row: Row, t: ErasureCheck): Promise<void> =>
    new Scene(t, subject).erase(selectorOf(row), scopeOf(row));

const memories = defineTable<ErasureShape>()({
  only: ["PRB-01", "PRB-08"],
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
    const options = {
      scope: scopeOf(scope),
      sessionId,
      key,
      copied: key,
      derivedAt: "2001-01-01T00:00:00Z",
    };
    return { memory: JSON.stringify(await new Scene(t, subject).remember(text, options)) };
  },
  reads: {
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
    copies: {
      by: ["memory"],
      shows: ["sessionId"],
      call: async (subject, { memory }, t) =>
        memory.startsWith("{") ? copies(subject, JSON.parse(memory), t) : [],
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
