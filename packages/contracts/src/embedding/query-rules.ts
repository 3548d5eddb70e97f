import type { EmbeddingPort } from "@portproof/core";
import { type Rule, rule } from "@portproof/kit";
import { asQueries, byQuery, embed, expectAgreement } from "./checks.js";
import type { EmbeddingCheck, EmbeddingShape } from "./shape.js";
import { UNRELATED } from "./texts.js";

/** The cases of `embed` that mean something for one text at a time. */
const ALSO_FOR_QUERIES =
  /^EMB-(03|04\/(?!any-position)|06|07\/(?!argument)|09\/one-text|10|11\/cjk)/;

/** EMB-12 runs cases of the `others` again, through `embedQuery`. */
export function queryRule(others: readonly Rule<EmbeddingShape>[]): Rule<EmbeddingShape> {
  const again = others
    .flatMap(({ cases }) => cases)
    .filter(({ id }) => ALSO_FOR_QUERIES.test(id))
    .map((one) => [one.name, { ...one, check: (t: EmbeddingCheck) => one.check(asQueries(t)) }]);
  return rule<EmbeddingShape>({
    id: "EMB-12",
    title: "`embedQuery` keeps the promises of `embed`, and neither call gets the other's vector",
    mistake: "A cache is keyed on the text alone, whether it is a query or a document.",
    since: 2,
    needs: ["query"],
    cases: {
      ...Object.fromEntries(again),
      async "roles-apart"(t) {
        const routes = [(embedder: EmbeddingPort): EmbeddingPort => embedder, byQuery];
        for (const [at, route] of routes.entries()) {
          const [used, fresh] = [await t.create(), await t.create()];
          await embed(t, routes[1 - at]?.(used) as EmbeddingPort, UNRELATED);
          const after = await embed(t, route(used), UNRELATED);
          const promise = "A text's vector in one role does not depend on its use in the other";
          expectAgreement(t, UNRELATED, [after, await embed(t, route(fresh), UNRELATED)], promise);
        }
      },
    },
  });
}
