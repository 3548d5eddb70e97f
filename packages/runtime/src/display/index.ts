import { parseInput } from "@portproof/core";
import { z } from "zod";

/** One text for every locale, or a text by locale. */
export type DisplayLabel = string | Readonly<Record<string, string>>;

/** How a report shows a kind. */
export interface KindDisplay {
  label?: DisplayLabel | undefined;
  description?: DisplayLabel | undefined;
  icon?: string | undefined;
  /** Lower comes first. 100 by default. */
  order?: number | undefined;
}

const DEFAULT_ORDER = 100;

const label = z.union([z.string(), z.record(z.string(), z.string())]).optional();

const displaySchema = z.strictObject({
  label,
  description: label,
  icon: z.string().optional(),
  order: z.number().optional(),
});

/** Plain JSON, without what is unset or default. */
export function serializeDisplay(display: KindDisplay = {}): KindDisplay {
  const { order, ...texts } = parseInput(displaySchema, display, "display");
  const fields = Object.entries({ ...texts, order: order === DEFAULT_ORDER ? undefined : order });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The text for the exact locale, then for its language, then for `en`. */
export function resolveLabel(label: DisplayLabel | undefined, locale: string): string | null {
  if (typeof label !== "object") return label ?? null;
  const texts = new Map(Object.entries(label));
  return texts.get(locale) ?? texts.get(locale.replace(/[-_].*/, "")) ?? texts.get("en") ?? null;
}
