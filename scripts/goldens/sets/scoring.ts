import * as scoring from "@portproof/runtime";
import type { GoldenFiles } from "../goldens.js";

const NOW = new Date("2030-01-10T12:00:00Z");
const DAY_AGO = "2030-01-09T12:00:00Z";
const JUST_OVER = "2030-01-09T11:59:59.999Z";

const cues = (count: number, at: string): object => ({ cuesHistory: Array(count).fill({ at }) });
const USED = cues(1, "2001-01-01");

const ADJUSTED: Record<string, object> = {
  novel: {},
  used: USED,
  "two recent cues": cues(2, DAY_AGO),
  "three cues, exactly 24 hours old": cues(3, DAY_AGO),
  "three cues, just over": cues(3, JUST_OVER),
  "created exactly 24 hours ago": { ...USED, createdAt: DAY_AGO },
  "created just over": { ...USED, createdAt: JUST_OVER },
  "confidence 1.1": { ...USED, confidenceScore: 1.1 },
  "confidence just over": { ...USED, confidenceScore: 1.1000001 },
  "saturated, then boosted": { ...cues(3, DAY_AGO), createdAt: DAY_AGO, confidenceScore: 2 },
};

const CIRCUMSTANCES = {
  coTopics: ["a", "b"],
  sourceRefs: ["r"],
  affect: "regret",
  timeOfDay: "night",
};
const MEMORY = {
  area: "Feature/log-in",
  summary: "rotate the keys",
  encodingContext: CIRCUMSTANCES,
};
const CUES: Record<string, scoring.RecallCue> = {
  area: { query: "log in" },
  "part of the area": { query: "log out" },
  substring: { query: "the" },
  "too short": { query: "th" },
  tokens: { query: "keys rotate" },
  topics: { coTopics: ["a"] },
  reference: { sourceRefs: ["r"] },
  affect: { affect: "regret" },
  time: { timeOfDay: "night" },
};

function by<T>(inputs: readonly T[], answer: (input: T) => unknown): object {
  return Object.fromEntries(inputs.map((input) => [String(input), answer(input)]));
}

/** Every constant shows in at least one answer. A test changes each in turn, through `policy`. */
export function produce(policy?: scoring.ScoringPolicy): GoldenFiles {
  const confidences = [undefined, "faint", "firm", "burning", 0, 1, 3, 4.9, 5, 5.1, 7.5, 10, 11];
  const around = ["2030-01-10T11:59:59.999Z", NOW.toISOString(), "2030-01-10T12:00:00.001Z"];
  const rank = (fields: object, similarity: number): unknown =>
    scoring.ecphoryRank(
      [{ name: "m", ...fields }],
      "auth",
      new Map([["m", similarity]]),
      NOW,
      policy,
    );
  const hits = ["a", "b"].map((name, at) => ({ name, score: 2 - at }));
  const gate = 0.3 / 0.61;
  const files = {
    "decay.json": {
      validFrom: by(around, (validFrom) => scoring.isValidAt({ validFrom }, NOW)),
      validTo: by(around, (validTo) => scoring.isValidAt({ validTo }, NOW)),
      confidence: by(confidences, (confidenceScore) => scoring.confidenceOf({ confidenceScore })),
      stability: by(confidences, (confidenceScore) => scoring.stabilityOf({ confidenceScore })),
      retentionAfterOneDay: by([0, 0.5, 15], (stability) => scoring.retention(stability, 1)),
      strengthenedAfterOneDay: by([0, 10, 50, 100], (stability) =>
        scoring.strengthen(stability, 1, policy),
      ),
      days: by(["lastSurfaced", "createdAt"], (field) =>
        scoring.daysSinceRecall({ [field]: DAY_AGO }, NOW, policy),
      ),
      affect: by(["surprise", "ominous", "regret", "triumph", "wistful"], (x) =>
        scoring.affectFactor(x, policy),
      ),
      timeOfDay: by([...Array(24).keys()], scoring.timeOfDay),
    },
    "ecphory.json": {
      cues: by(Object.keys(CUES), (name) => scoring.matchCue(MEMORY, CUES[name] ?? {}, 0, policy)),
      adjusted: by(Object.keys(ADJUSTED), (name) => rank({ area: "auth", ...ADJUSTED[name] }, 0)),
      atTheGate: rank(USED, gate),
      justUnderTheGate: rank(USED, gate - 1e-9),
      fused: scoring.fuseRecall(hits, hits, "auth", new Map([["b", 0.8]]), NOW, policy),
    },
  };
  // The last digits of `Math.exp` are the platform's own.
  const rounded = (_: string, x: unknown): unknown =>
    typeof x === "number" ? Number(x.toPrecision(13)) : x;
  return JSON.parse(JSON.stringify(files, rounded));
}
