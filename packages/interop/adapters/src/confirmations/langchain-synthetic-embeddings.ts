import { SyntheticEmbeddings } from "@langchain/core/utils/testing";
import { finding } from "../../../shared/src/finding.js";

export const findings = [
  finding(
    [
      "EMB-04/lookalike-texts",
      "EMB-12/lookalike-texts",
      ...["blank", "no-tokens", "odd-texts", "punctuation-and-scripts"].flatMap((name) => [
        `EMB-06/${name}`,
        `EMB-12/${name}`,
      ]),
    ],
    "A text with no Latin letters gets a vector of width 0.",
    async () => {
      const vectors = await new SyntheticEmbeddings({ vectorSize: 4 }).embedDocuments(["", "?!"]);
      return vectors.every((vector) => vector.length === 0);
    },
  ),
];
