import { types } from "node:util";
import type { EmbeddingPort } from "@portproof/core";
import { show } from "@portproof/kit";
import { range } from "@portproof/probes";
import { cosine, lengthOf } from "../shared/vectors.js";
import type { EmbeddingCheck } from "./shape.js";
import { type Subject, UNRELATED } from "./texts.js";

/** The embedder, with each text of `embed` going through `embedQuery`. */
export function byQuery(embedder: EmbeddingPort): EmbeddingPort {
  const { dims, modelId, embedQuery } = embedder as Required<EmbeddingPort>;
  return { dims, modelId, embed: (texts) => Promise.all(texts.map((text) => embedQuery(text))) };
}

/** A check whose embedders all answer `byQuery`. */
export function asQueries(t: EmbeddingCheck): EmbeddingCheck {
  const handles = new Map<EmbeddingPort, EmbeddingPort>();
  return {
    ...t,
    async create(supplies) {
      const handle = await t.create(supplies);
      const embedder = byQuery(handle);
      handles.set(embedder, handle);
      return embedder;
    },
    unwrap: (embedder) => t.unwrap(handles.get(embedder) ?? embedder),
  };
}

/** Checks that there is one vector per text, and copies them. */
export function vectorsFor(
  t: EmbeddingCheck,
  texts: readonly string[],
  answer: unknown,
): number[][] {
  t.ok(Array.isArray(answer), "embed resolves to an array", {
    expected: "an array",
    actual: answer,
  });
  const vectors = answer as ArrayLike<number>[];
  t.equal(vectors.length, texts.length, "There is one vector per text");
  return Array.from(vectors, (vector) => Array.from(vector ?? []));
}

export async function embed(
  t: EmbeddingCheck,
  embedder: EmbeddingPort,
  texts: readonly string[],
): Promise<number[][]> {
  const answer = await t.resolves(() => embedder.embed([...texts]), "These texts are accepted");
  return vectorsFor(t, texts, answer);
}

/** One call per text, which leaves no order to get wrong. */
export async function embedAlone(
  t: EmbeddingCheck,
  embedder: EmbeddingPort,
  texts: readonly string[],
): Promise<number[][]> {
  const vectors: number[][] = [];
  for (const text of texts) vectors.push(...(await embed(t, embedder, [text])));
  return vectors;
}

export function expectWellFormed(t: EmbeddingCheck, dims: number, vectors: unknown[]): void {
  for (const vector of vectors) {
    t.ok(Array.isArray(vector) || types.isFloat32Array(vector), "A vector has a usable type", {
      expected: "an array or a Float32Array",
      actual: vector,
    });
    const values = Array.from(vector as ArrayLike<unknown>);
    t.equal(values.length, dims, "A vector has exactly `dims` numbers");
    const odd = values.filter((value) => !Number.isFinite(value));
    t.equal(odd, [], "A vector holds nothing but finite numbers");
  }
}

export function expectAgreement(
  t: EmbeddingCheck,
  texts: readonly string[],
  [left, right]: [number[][], number[][]],
  promise: string,
): void {
  const { agreement } = t.capabilities;
  for (const [at, text] of texts.entries()) {
    const [a = [], b = []] = [left[at], right[at]];
    const bothZero = lengthOf(a) === 0 && lengthOf(b) === 0;
    t.ok(a.length === b.length && (bothZero || cosine(a, b) >= agreement), promise, {
      expected: `a cosine of at least ${agreement} for text ${at}, ${show(text)}`,
      actual: cosine(a, b),
    });
  }
}

/** A batch of this many texts agrees, at eleven places, with calls for one text. */
export async function expectOrderOf(t: EmbeddingCheck, count: number): Promise<void> {
  const texts = range(count).map((at) => `${UNRELATED[at % 5]} ${at} and ${at * 7}`);
  const whole = await embed(t, await t.create(), texts);
  const sample = <T>(all: T[]): T[] =>
    range(11).map((n) => all[Math.ceil((n * (count - 1)) / 10)] as T);
  const alone = await embedAlone(t, await t.create(), sample(texts));
  const promise = "The parts of a split batch are joined in input order";
  expectAgreement(t, sample(texts), [sample(whole), alone], promise);
}

export function expectDistinct(
  t: EmbeddingCheck,
  texts: readonly string[],
  vectors: number[][],
): void {
  for (const [at, vector] of vectors.entries()) {
    t.ok(lengthOf(vector) > 0, "Ordinary words do not give the zero vector", {
      expected: `a non-zero vector for ${show(texts[at])}`,
      actual: vector,
    });
    for (const [before, other] of vectors.slice(0, at).entries()) {
      t.ok(cosine(vector, other) < t.capabilities.agreement, "Unrelated texts differ", {
        expected: `a cosine under ${t.capabilities.agreement} between ${show(texts[before])} and ${show(texts[at])}`,
        actual: cosine(vector, other),
      });
    }
  }
}

export async function expectNearerToItsKin(
  t: EmbeddingCheck,
  embedder: EmbeddingPort,
  subject: Subject,
  asker = embedder,
): Promise<void> {
  const [text = []] = await embed(t, asker, [subject.text]);
  const [near = [], far = []] = await embedAlone(t, embedder, [subject.near, subject.far]);
  const cosines = { near: cosine(text, near), far: cosine(text, far) };
  t.ok(cosines.near > cosines.far, "A text is closer to one that shares most of its words", {
    expected: `${show(subject.text)} closer to ${show(subject.near)} than to ${show(subject.far)}`,
    actual: cosines,
  });
}
