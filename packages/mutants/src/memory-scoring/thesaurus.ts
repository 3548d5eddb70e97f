import { type EmbeddingPort, HashEmbedder, tokenize } from "@portproof/core";

const SENSES = ["plane flight", "physician doctor", "thunder stormy", "mortgage financing"].map(
  (sense) => sense.split(" "),
);
const hash = new HashEmbedder();

/** Stands in for a trained model: it embeds synonyms alike. */
export const thesaurusEmbedder: EmbeddingPort = {
  modelId: "thesaurus",
  dims: hash.dims,
  embed: (texts) =>
    hash.embed(
      texts.map((text) =>
        tokenize(text)
          .map((word) => SENSES.find((sense) => sense.includes(word))?.[0] ?? word)
          .join(" "),
      ),
    ),
};
