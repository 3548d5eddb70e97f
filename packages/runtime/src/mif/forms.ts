// What each written form cannot hold. The vault then carries the true values.
import { instantOf } from "../common/instants.js";
import { isRecord, recordOf, textOf } from "../common/untrusted-values.js";
import { withMirror } from "./mirror.js";
import { type Fields, mifTypeOf, pickFields } from "./rows.js";

const NAMESPACE = /^[\w-]+(\/[\w-]+)*$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** The schema wants a full date-time with a zone. An unreadable time has no such form. */
function dateTime(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const instant = instantOf(value);
  if (instant === undefined) return undefined;
  return RFC_3339.test(value) ? value : new Date(instant).toISOString();
}

function withinSchema(entry: unknown): unknown {
  const { strength } = recordOf(entry);
  if (typeof strength !== "number" || (strength >= 0 && strength <= 1)) return entry;
  return pickFields(recordOf(entry), (_, key) => key !== "strength");
}

function fitSchema(given: Fields): Fields {
  const unit: Fields = { ...given, created: dateTime(given.created) ?? given.created };
  const { temporal, relationships } = unit;
  if (!NAMESPACE.test(textOf(unit.namespace))) unit.namespace = `_${mifTypeOf(unit.type)}`;
  if (Array.isArray(relationships)) unit.relationships = relationships.map(withinSchema);
  if (isRecord(temporal)) {
    const bounds = {
      validFrom: dateTime(temporal.validFrom),
      validUntil: dateTime(temporal.validUntil),
    };
    unit.temporal = pickFields({ ...temporal, ...bounds }, (value) => value !== undefined);
  }
  return unit;
}

export function unixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function fitMarkdown(unit: Fields): Fields {
  const content = unixLines(
    textOf(unit.content).trim() || textOf(unit.title).trim(),
  ).toWellFormed();
  // A content that equals the title is read as no body, so the two have to stay equal.
  return withMirror({ ...unit, content, ...(unit.title === unit.content && { title: content }) });
}

export const FITS = {
  plain: (unit: Fields): Fields => unit,
  "json-ld": fitSchema,
  markdown: fitMarkdown,
};

export type MifForm = keyof typeof FITS;
