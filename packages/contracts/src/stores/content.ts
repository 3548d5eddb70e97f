import type { Scope, StoredJson } from "@portproof/core";
import type { CaseDefinition, Rule, Shape } from "@portproof/kit";
import { mapValues, storeRule, UNSTORABLE_TEXTS } from "@portproof/probes";
import { jsonSamples, megabyteOfText, TEXTS } from "./samples.js";
import type { Cases } from "./shape.js";

/** One field that holds free content. Each value is written to a scope of its own. */
export interface ContentField<S extends Shape, Value> {
  write(store: S["adapter"], scope: Scope, value: Value): Promise<unknown>;
  /** The value, or `undefined` if nothing is stored. */
  read(store: S["adapter"], scope: Scope): Promise<unknown>;
}

type CheckOf<S extends Shape> = CaseDefinition<S>["check"];

function comesBack<S extends Shape, Value>(
  fields: readonly ContentField<S, Value>[],
  values: () => readonly Value[],
  refusal: "allowed" | "forbidden" = "forbidden",
): CheckOf<S> {
  return async (t) => {
    for (const field of fields) {
      const store = await t.create();
      for (const [at, value] of values().entries()) {
        const scope = { org: "acme", uid: `user${at}` };
        const write = (): Promise<unknown> => field.write(store, scope, structuredClone(value));
        let stored = true;
        if (refusal === "allowed") stored = (await t.attempt(write)).ok;
        else await t.resolves(write, "This content is accepted");
        const read = await t.resolves(() => field.read(store, scope), "The scope can be read");
        if (stored) t.equal(read, value, "Content comes back as it was written");
        else t.equal(read, undefined, "Content that is refused leaves nothing behind");
      }
    }
  };
}

/** The cases about text, for any field that takes it. */
export function textCases<S extends Shape>(fields: readonly ContentField<S, string>[]): Cases<S> {
  return {
    ...mapValues(TEXTS, (texts) => comesBack<S, string>(fields, () => texts)),
    "nul-and-lone-surrogates": {
      mistake: "U+0000 ends the text, or UTF-8 turns a lone surrogate into U+FFFD. Refuse them.",
      check: comesBack(fields, () => UNSTORABLE_TEXTS, "allowed"),
    },
    "1-mb": {
      tags: ["large"],
      mistake: "A column or an index has a size limit, and the text is cut or refused.",
      check: comesBack(fields, () => [megabyteOfText()]),
    },
  };
}

/** The cases about JSON values other than plain text. */
export function jsonCases<S extends Shape>(
  fields: readonly ContentField<S, StoredJson>[],
): Record<string, CaseDefinition<S>> {
  return {
    "falsy-json": {
      mistake: '`||` or `if (value)` takes 0, false, "" or null for a missing value.',
      check: comesBack(fields, () => jsonSamples().falsy),
    },
    "nested-json": { check: comesBack(fields, () => jsonSamples().nested) },
    "json-keys": {
      mistake: "A copy assigns keys one by one, which loses `__proto__`, or keys are renamed.",
      check: comesBack(fields, () => jsonSamples().keys),
    },
  };
}

/** STO-03. A JSON field gets the texts too. */
export function contentRule<S extends Shape>(
  fields: { text?: ContentField<S, string>[]; json?: ContentField<S, StoredJson>[] },
  more: Cases<S> = {},
): Rule<S> {
  const { text = [], json = [] } = fields;
  const nonFinite: CaseDefinition<S> = {
    mistake: "JSON.stringify turns NaN and Infinity into null. Refuse them.",
    check: comesBack(json, () => [Number.NaN, { ratios: [Number.POSITIVE_INFINITY] }], "allowed"),
  };
  return storeRule<S>({
    id: "STO-03",
    title: "text and JSON come back whole",
    mistake: "Content is trimmed, normalised, or parsed because it looks like JSON or a date.",
    cases: {
      ...textCases([...text, ...json]),
      ...(json.length > 0 && { ...jsonCases(json), "non-finite-numbers": nonFinite }),
      ...more,
    },
  });
}
