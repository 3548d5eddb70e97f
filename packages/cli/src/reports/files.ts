import { accessSync, constants, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { UsageError } from "@portproof/kit/internal";
import { htmlReport } from "./html.js";
import { junitReport } from "./junit.js";
import { markdownReport } from "./markdown.js";
import type { RunRecord } from "./record.js";

const FORMATS = { junit: junitReport, markdown: markdownReport, html: htmlReport };

type Format = keyof typeof FORMATS;

export type ReportFlags = Partial<Record<Format, string>>;

function onFile(format: Format, path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new UsageError(`Cannot write --${format} ${path}: ${(error as Error).message}`);
  }
}

function requireWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder. Name a file.");
  accessSync(existing ? path : dirname(path), constants.W_OK);
}

/** Checks the paths now, so that a long run does not end with nowhere to go. */
export function reportWriter(flags: ReportFlags): (record: RunRecord) => void {
  const files = (Object.keys(FORMATS) as Format[]).flatMap((format) => {
    const path = flags[format];
    return path === undefined ? [] : [{ format, path: resolve(path) }];
  });
  if (new Set(files.map(({ path }) => path)).size < files.length) {
    throw new UsageError("Give each report a file of its own.");
  }
  for (const { format, path } of files) onFile(format, path, () => requireWritable(path));
  return (record) => {
    for (const { format, path } of files) {
      const text = FORMATS[format](record);
      onFile(format, path, () => writeFileSync(path, text));
    }
  };
}
