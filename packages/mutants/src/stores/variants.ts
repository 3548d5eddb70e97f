import type { Shape, Variant } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import { codedError } from "../shared/faults.js";
import { everyMethod, overAWire, type Workshop } from "./workshop.js";

const TIME_FIELD = /^at$|[a-z]At$/;
const HOUR = 3_600_000;

/** An answer with each of its records changed. What a record holds is the caller's, and is spared. */
function withRecords(
  answer: unknown,
  change: (record: Record<string, unknown>) => object,
): unknown {
  if (Array.isArray(answer)) return Object.freeze(answer.map((one) => withRecords(one, change)));
  if (typeof answer !== "object" || answer === null) return answer;
  return change(
    mapValues({ ...answer }, (inner: unknown, field) =>
      ["items", "run"].includes(field) ? withRecords(inner, change) : inner,
    ),
  );
}

function westOfUtc(value: unknown, field: string): unknown {
  if (!TIME_FIELD.test(field) || typeof value !== "string") return value;
  return new Date(Date.parse(value) - 3.5 * HOUR).toISOString().replace("Z", "000-03:30");
}

/** With a private character, spells out what Postgres cannot hold. */
const escaped = (text: string): string =>
  text.replace(/[\0\p{Cs}\ue000]/gu, (mark) => `\ue000${mark.charCodeAt(0)};`);
const unescaped = (text: string): string =>
  text.replace(/\ue000(\d+);/g, (_, code) => String.fromCharCode(Number(code)));

/** A copy with each text changed, in which what is not JSON stays, to be refused. */
function inTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((one) => inTexts(one, change));
  if (typeof value !== "object" || value === null) return value;
  return mapValues({ ...value }, (inner: unknown) => inTexts(inner, change));
}

/** Refuses all that the probes let a store refuse for its size: long ids and texts, and far years. */
function withinColumns<Value>(value: Value, field = ""): Value {
  if (typeof value === "string") {
    const most = /^(org|uid|id|kind|role|key)$|Id$/.test(field) ? 101 : 1_000_000;
    const far = TIME_FIELD.test(field) && /^(19[0-6]|2[1-9]|[3-9])/.test(value);
    if (far || Buffer.byteLength(value) > most) throw codedError("out_of_range");
  } else if (typeof value === "object" && value !== null) {
    for (const [name, inner] of Object.entries(value)) withinColumns(inner, name);
  }
  return value;
}

/** Correct ways to build any store. */
export function everyStoreVariants<S extends Shape>({
  variant,
  fixture,
}: Workshop<S>): Variant<S>[] {
  const { capabilities } = fixture();
  return [
    variant("over-a-wire", overAWire),
    variant("frozen-with-extra-fields-in-its-own-zone", (sound) =>
      everyMethod(sound, async (call, args) =>
        withRecords(await call(...args), (record) =>
          Object.freeze({ ...mapValues(record, westOfUtc), backend: "stand-in" }),
        ),
      ),
    ),
    variant(
      "keeps-nul-and-has-narrow-columns",
      (sound) =>
        everyMethod(sound, async (call, args) =>
          inTexts(await call(...(inTexts(withinColumns(args), escaped) as unknown[])), unescaped),
        ),
      { capabilities: { ...capabilities, strictInput: false } },
    ),
  ];
}
