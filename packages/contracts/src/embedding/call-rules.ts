import { type CaseDefinition, rule, showError } from "@portproof/kit";
import { KEY_PAIRS, LENGTHS, MANY, TEXTS, textOfLength, UNSTORABLE_TEXTS } from "@portproof/probes";
import {
  embed,
  embedAlone,
  expectAgreement,
  expectOrderOf,
  expectWellFormed,
  vectorsFor,
} from "./checks.js";
import type { EmbeddingShape } from "./shape.js";
import { ODD_TEXTS, sentences, UNRELATED } from "./texts.js";

const [FIRST = "", SECOND = ""] = UNRELATED;

function inOrder(texts: readonly string[]): CaseDefinition<EmbeddingShape>["check"] {
  return async (t) => {
    const batch = await embed(t, await t.create(), texts);
    // From another instance, or a cache that the batch filled wrongly would agree with it.
    const alone = await embedAlone(t, await t.create(), texts);
    expectAgreement(t, texts, [batch, alone], "Vector i belongs to text i");
  };
}

export const onePerText = rule<EmbeddingShape>({
  id: "EMB-02",
  title: "`embed` gives one vector per text, in input order",
  mistake:
    "Vectors are paired with texts by arrival, after the batch was sorted or answered out of order.",
  cases: {
    "input-order": inOrder([...UNRELATED, ...sentences(7)]),
    "repeated-text": {
      mistake: "Repeated texts are sent once, and the answer is not spread out again.",
      check: inOrder([FIRST, SECOND, FIRST, FIRST]),
    },
    "partly-seen": {
      mistake: "Cached vectors are put before the fresh ones, not back in their places.",
      async check(t) {
        const embedder = await t.create();
        await embed(t, embedder, [SECOND, UNRELATED[3] as string]);
        const batch = await embed(t, embedder, UNRELATED);
        const alone = await embedAlone(t, await t.create(), UNRELATED);
        expectAgreement(t, UNRELATED, [batch, alone], "Vector i belongs to text i");
      },
    },
    "no-texts": {
      mistake: "An empty batch is sent to a backend that refuses it. Return [] first.",
      async check(t) {
        t.equal(await embed(t, await t.create(), []), [], "No texts give no vectors");
      },
    },
  },
});

export const stable = rule<EmbeddingShape>({
  id: "EMB-04",
  title: "a text's vector depends on that text alone",
  mistake: "State leaks between calls: a shared buffer, a vocabulary that grows, or a random seed.",
  cases: {
    async "later-call"(t) {
      const embedder = await t.create();
      const first = await embedAlone(t, embedder, UNRELATED);
      await embed(t, embedder, sentences(10));
      const later = await embedAlone(t, embedder, UNRELATED);
      expectAgreement(t, UNRELATED, [first, later], "A later call gives the same vector");
    },
    "any-position": {
      mistake: "Padding or statistics of the batch take part in each vector.",
      async check(t) {
        const alone = await embed(t, await t.create(), [FIRST]);
        const others = [...sentences(3), UNRELATED.join(". ")];
        for (const at of [0, 2, 4]) {
          const batch = await embed(t, await t.create(), others.toSpliced(at, 0, FIRST));
          const promise = `Place ${at} of a batch gives the same vector as a call of its own`;
          expectAgreement(t, [FIRST], [alone, batch.slice(at)], promise);
        }
      },
    },
    "concurrent-calls": {
      tags: ["race"],
      async check(t) {
        const embedder = await t.create();
        const texts = [...UNRELATED, ...sentences(3)];
        const together = await Promise.all(texts.map((text) => embed(t, embedder, [text])));
        const alone = await embedAlone(t, await t.create(), texts);
        expectAgreement(t, texts, [together.flat(), alone], "Each call gets its own text's vector");
      },
    },
    async "second-instance"(t) {
      const [one, two] = [await t.create(), await t.create()];
      t.equal([two.modelId, two.dims], [one.modelId, one.dims], "Both instances name one space");
      const first = await embedAlone(t, one, UNRELATED);
      const second = (await embedAlone(t, two, UNRELATED.toReversed())).toReversed();
      expectAgreement(t, UNRELATED, [first, second], "Another instance gives the same vector");
    },
    "similar-texts": {
      mistake: "A cache is keyed on part of the text, such as its start or its length.",
      async check(t) {
        const opening = `${UNRELATED.join(". ")}. `.repeat(2);
        const [seen, twin] = ["violin sonata ", "frozen tundra "].map(
          (end) => opening + end.repeat(12),
        );
        const texts = [twin as string];
        const embedder = await t.create();
        await embed(t, embedder, [seen as string]);
        const after = await embed(t, embedder, texts);
        const fresh = await embed(t, await t.create(), texts);
        expectAgreement(t, texts, [after, fresh], "A text does not get a similar one's vector");
      },
    },
    "lookalike-texts": {
      since: 2,
      tags: ["large"],
      mistake: "A cache's key is folded, trimmed or cut short, or is a plain object's key.",
      async check(t) {
        const long = LENGTHS.slice(0, 4).map((length) =>
          ["violin ", "tundra "].map((end) => textOfLength(length) + end.repeat(length / 20)),
        );
        const [used, fresh] = [await t.create(), await t.create()];
        for (const [seen = "", twin = ""] of [...Object.values(KEY_PAIRS).flat(), ...long]) {
          const own = await t.attempt(() => fresh.embed([twin]));
          // A long text may be refused.
          if (!own.ok && twin.length > 100) continue;
          await t.attempt(() => used.embed([seen]));
          const after = await embed(t, used, [twin]);
          expectWellFormed(t, used.dims, after);
          const expected = vectorsFor(t, [twin], own.ok && own.value);
          expectAgreement(
            t,
            [twin],
            [after, expected],
            "A text does not get a similar one's vector",
          );
        }
      },
    },
  },
});

export const bigBatch = rule<EmbeddingShape>({
  id: "EMB-05",
  title: "a large batch comes back whole and in order",
  mistake:
    "The batch is not split to suit the backend, or its parts are lost or joined as they finish.",
  tags: ["large"],
  cases: {
    async "257-texts"(t) {
      const texts = sentences(257);
      const whole = await embed(t, await t.create(), texts);
      const other = await t.create();
      const inParts: number[][] = [];
      for (let from = 0; from < texts.length; from += 7) {
        inParts.push(...(await embed(t, other, texts.slice(from, from + 7))));
      }
      expectWellFormed(t, other.dims, whole);
      expectAgreement(t, texts, [whole, inParts], "A large batch agrees with small ones");
    },
    "1025-texts": {
      since: 2,
      check: async (t) => expectOrderOf(t, MANY),
    },
  },
});

/** With `deliberately`, a crash does not count as a refusal. */
function keptOrRefused(
  oddTexts: readonly string[],
  deliberately = false,
): CaseDefinition<EmbeddingShape>["check"] {
  return async (t) => {
    const embedder = await t.create();
    const neighbours = [FIRST, SECOND];
    const alone = await embedAlone(t, await t.create(), neighbours);
    for (const odd of oddTexts) {
      const texts = [FIRST, odd, SECOND];
      const answer = await t.attempt(() => embedder.embed([...texts]));
      if (answer.ok) expectWellFormed(t, embedder.dims, vectorsFor(t, texts, answer.value));
      else if (deliberately) {
        const crashed = /^(Type|Range)Error$/.test(Object(answer.error).name);
        const evidence = { expected: "a vector, or a refusal", actual: showError(answer.error) };
        t.ok(!crashed, "An awkward text does not crash the embedder", evidence);
      }
      const around = answer.ok
        ? vectorsFor(t, texts, answer.value).toSpliced(1, 1)
        : await embed(t, embedder, neighbours);
      expectAgreement(t, neighbours, [around, alone], "The texts around it keep their vectors");
    }
  };
}

export const anyText = rule<EmbeddingShape>({
  id: "EMB-06",
  title: "any text is accepted; a blank or huge one gets a vector or fails the whole call",
  mistake: "An awkward text is filtered out or split up, which shifts every vector after it.",
  cases: {
    "punctuation-and-scripts": {
      mistake: "Text is pasted into a request unescaped, or a text without words divides by zero.",
      async check(t) {
        const embedder = await t.create();
        expectWellFormed(t, embedder.dims, await embed(t, embedder, ODD_TEXTS));
      },
    },
    "odd-texts": {
      since: 2,
      check: keptOrRefused([...Object.values(TEXTS).flat(), ...UNSTORABLE_TEXTS], true),
    },
    blank: keptOrRefused(["", " \n\t"]),
    "no-tokens": {
      since: 2,
      mistake:
        "A text with no tokens leaves an empty list, whose first item or mean is then taken.",
      check: keptOrRefused(["\u200b", "\u0000", "\ufeff\u00ad", "", " "], true),
    },
    "100-kb": {
      tags: ["large"],
      check: keptOrRefused(["lorem ipsum dolor sit amet ".repeat(3800)]),
    },
  },
});

export const noAliasing = rule<EmbeddingShape>({
  id: "EMB-07",
  title: "the argument is not modified, and a returned vector is the caller's own",
  mistake: "A cache hands out its own arrays. Copy them on the way out.",
  tags: ["aliasing"],
  cases: {
    argument: {
      mistake: "The caller's array is sorted, trimmed or emptied in place.",
      async check(t) {
        const original = [...UNRELATED, "  Padded\nText  "];
        const texts = [...original];
        await (await t.create()).embed(texts);
        t.equal(texts, original, "The list of texts is as it was");
      },
    },
    async "returned-vector"(t) {
      const embedder = await t.create();
      const before = await embed(t, await t.create(), [FIRST]);
      // Twice, because a cache may copy on a miss and not on a hit.
      for (const _ of [1, 2]) {
        const [vector] = await embedder.embed([FIRST]);
        if (vector && !Object.isFrozen(vector)) vector.fill(7);
      }
      const after = await embed(t, embedder, [FIRST]);
      expectAgreement(t, [FIRST], [before, after], "Changing a vector changes no later one");
    },
    "earlier-vector": {
      mistake: "Vectors are views into one buffer, which the next call writes over.",
      async check(t) {
        const embedder = await t.create();
        const held = await embedder.embed([FIRST]);
        const copy = vectorsFor(t, [FIRST], held);
        await embedder.embed([SECOND]);
        t.equal(vectorsFor(t, [FIRST], held), copy, "A later call changes no earlier vector");
      },
    },
  },
});

function failing(texts: readonly string[]): CaseDefinition<EmbeddingShape>["check"] {
  return async (t) => {
    const embedder = await t.create();
    await t.fixture.failNext?.(t.unwrap(embedder));
    await t.rejects(() => embedder.embed([...texts]), [], "A failed backend fails the call");
    const next = await t.resolves(() => embedder.embed([...texts]), "The next call works");
    const expected = await embed(t, await t.create(), texts);
    const promise = "The next call gives real vectors";
    expectAgreement(t, texts, [vectorsFor(t, texts, next), expected], promise);
  };
}

export const backendFailure = rule<EmbeddingShape>({
  id: "EMB-09",
  title: "when the backend fails the call rejects, and the next call works",
  mistake: "The error is swallowed and filler returned, or the failed promise is kept in a cache.",
  needs: ["failNext"],
  cases: {
    "one-text": failing([FIRST]),
    "split-batch": { tags: ["large"], check: failing(sentences(257)) },
  },
});
