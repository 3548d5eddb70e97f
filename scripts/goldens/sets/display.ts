import { type KindDisplay, resolveLabel, serializeDisplay } from "@portproof/runtime";
import type { GoldenFiles } from "../goldens.js";

const DISPLAYS: Record<string, KindDisplay> = {
  "nothing set": {},
  "all defaults": { label: undefined, order: 100 },
  "order zero": { order: 0 },
  "everything set": { order: 5, icon: "book", description: "A guide", label: { en: "Skill" } },
};

const LABELS: Record<string, KindDisplay["label"]> = {
  "one text": "Skill",
  "region, language and English": { "pt-BR": "Habilidade", pt: "Competência", en: "Skill" },
  "region and English": { "pt-BR": "Habilidade", en: "Skill" },
  "region alone": { "pt-BR": "Habilidade" },
  none: undefined,
};

const LOCALES = ["pt-BR", "pt-PT", "pt", "de", "constructor"];

/** GLD-06 and GLD-07. */
export function produce(): GoldenFiles {
  return {
    "serialize.json": Object.entries(DISPLAYS).map(([name, display]) => ({
      name,
      display,
      serialized: serializeDisplay(display),
    })),
    "labels.json": Object.entries(LABELS).map(([name, label]) => ({
      name,
      label,
      resolved: Object.fromEntries(LOCALES.map((locale) => [locale, resolveLabel(label, locale)])),
    })),
  };
}
