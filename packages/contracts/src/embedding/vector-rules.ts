import { type CaseDefinition, rule } from "@portproof/kit";
import { lengthOf } from "../shared/vectors.js";
import {
  byQuery,
  embed,
  embedAlone,
  expectDistinct,
  expectNearerToItsKin,
  expectWellFormed,
  vectorsFor,
} from "./checks.js";
import type { EmbeddingShape } from "./shape.js";
import { ENGLISH, OTHER_SCRIPTS, type Subject, UNRELATED } from "./texts.js";

export const space = rule<EmbeddingShape>({
  id: "EMB-01",
  title: "`dims` and `modelId` are there before the first call, and never change",
  mistake: "The width or the model's name is learnt from the first answer. Set both up front.",
  cases: {
    async "before-first-call"(t) {
      const { dims, modelId } = await t.create();
      t.ok(Number.isInteger(dims) && dims > 0, "`dims` can be read before the first call", {
        expected: "a positive integer",
        actual: dims,
      });
      t.ok(typeof modelId === "string" && modelId, "`modelId` can be read before the first call", {
        expected: "a non-empty string",
        actual: modelId,
      });
    },
    "after-a-call": {
      // Over a wire the properties are sent once, and could not change.
      tags: ["aliasing"],
      async check(t) {
        const embedder = await t.create();
        const { dims, modelId } = embedder;
        await embedder.embed([...UNRELATED]);
        const after = { dims: embedder.dims, modelId: embedder.modelId };
        t.equal(after, { dims, modelId }, "A call does not change the space");
      },
    },
  },
});

export const wellFormed = rule<EmbeddingShape>({
  id: "EMB-03",
  title: "a vector is `dims` finite numbers, and tells unrelated texts apart",
  mistake: "The answer is decoded in the wrong format, or `dims` is not what the model returns.",
  cases: {
    async "width-and-values"(t) {
      const embedder = await t.create();
      for (const texts of [UNRELATED.slice(0, 1), [...UNRELATED]]) {
        const answer = await embedder.embed([...texts]);
        vectorsFor(t, texts, answer);
        expectWellFormed(t, embedder.dims, answer);
      }
    },
    "not-zero-not-constant": {
      mistake: "The text never reaches the model, or a placeholder vector stands in for it.",
      async check(t) {
        const texts = [...UNRELATED, "walrus"];
        expectDistinct(t, texts, await embedAlone(t, await t.create(), texts));
      },
    },
  },
});

export const nearness = rule<EmbeddingShape>({
  id: "EMB-08",
  title: "a text is closer to one that shares its words than to one on another subject",
  mistake: "The vector is derived from the whole text as one blob, as a checksum is.",
  cases: {
    async "shared-words"(t) {
      const embedder = await t.create();
      for (const subject of ENGLISH) await expectNearerToItsKin(t, embedder, subject);
    },
    "query-and-documents": {
      since: 2,
      needs: ["query"],
      mistake: "Queries go to another model than documents, or with other options.",
      async check(t) {
        const embedder = await t.create();
        for (const one of ENGLISH) await expectNearerToItsKin(t, embedder, one, byQuery(embedder));
      },
    },
  },
});

export const unitLength = rule<EmbeddingShape>({
  id: "EMB-10",
  title: "every non-zero vector has length 1",
  mistake: "Vectors are cut, pooled or averaged after they were normalised.",
  needs: ["unitLength"],
  cases: {
    async "short-and-long"(t) {
      const texts = ["walrus", ...UNRELATED, UNRELATED.join(". ").repeat(4)];
      const lengths = (await embed(t, await t.create(), texts)).map(lengthOf);
      const isUnit = (length: number): boolean => Math.abs(length - 1) <= 0.001;
      t.ok(
        lengths.some(isUnit) && lengths.every((length) => length === 0 || isUnit(length)),
        "Vectors are normalised",
        { expected: "lengths of 1, within 0.001", actual: lengths },
      );
    },
  },
});

function inScript(subject: Subject): CaseDefinition<EmbeddingShape> {
  return {
    async check(t) {
      const embedder = await t.create();
      const texts = [subject.text, subject.far];
      const vectors = await embedAlone(t, embedder, texts);
      expectWellFormed(t, embedder.dims, vectors);
      expectDistinct(t, texts, vectors);
      await expectNearerToItsKin(t, embedder, subject);
    },
  };
}

export const multilingual = rule<EmbeddingShape>({
  id: "EMB-11",
  title: "Cyrillic, Greek and CJK texts are told apart too",
  mistake: "Letters outside ASCII are dropped or replaced before the text is embedded.",
  needs: ["multilingual"],
  cases: {
    cyrillic: inScript(OTHER_SCRIPTS.cyrillic),
    greek: inScript(OTHER_SCRIPTS.greek),
    cjk: inScript(OTHER_SCRIPTS.cjk),
  },
});
