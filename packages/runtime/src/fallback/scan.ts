import {
  parseInput,
  recordSearchMethods,
  type SearchHit,
  type SearchRequest,
  type Source,
  type SourceDocument,
  tokenize,
} from "@portproof/core";
import { compareCodePoints, groupBy, sourceNameProblem } from "@portproof/core/internal";
import { z } from "zod";

const DEFAULT_SCAN_LIMIT = 10_000;
const [requestSchema] = recordSearchMethods.search.params.def.items;

export interface SourceScanOptions {
  /** The most documents to read. 10,000 by default. */
  scanLimit?: number | undefined;
  /** What to match, or `null` to leave the document out. By default, every string in `spec`. */
  textOf?: ((doc: SourceDocument) => string | null) | undefined;
}

export interface SourceScan {
  hits: (SearchHit & { doc: SourceDocument })[];
  /** Documents were left unread. */
  truncated: boolean;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function specText(doc: SourceDocument): string {
  return stringsIn(doc.spec).join("\n");
}

const scanLimitSchema = z.int().min(1).default(DEFAULT_SCAN_LIMIT);

export function checkScanLimit(scanLimit: number | undefined): number {
  return parseInput(scanLimitSchema, scanLimit, "scanLimit");
}

async function firstDocuments(
  source: Source,
  { scope, kind, tenant }: SearchRequest,
  limit: number,
): Promise<{ docs: SourceDocument[]; truncated: boolean }> {
  const keys = await source.listKeys(scope, { tenant, kinds: kind === undefined ? kind : [kind] });
  const pages: SourceDocument[][] = [];
  for (const [each, { length }] of groupBy(keys.slice(0, limit), (key) => key.kind)) {
    pages.push((await source.query(scope, each, { tenant, limit: length })) as SourceDocument[]);
  }
  return { docs: pages.flat(), truncated: keys.length > limit };
}

/** Ranks the visible documents by the share of the query's words that each holds. */
export async function scanSource(
  source: Source,
  request: SearchRequest,
  { scanLimit, textOf = specText }: SourceScanOptions = {},
): Promise<SourceScan> {
  const limit = checkScanLimit(scanLimit);
  const checked = parseInput(requestSchema, request, "request");
  const { scope, kind, query, k } = checked;
  const tenant = checked.tenant || undefined;
  const words = [...new Set(tokenize(query))];
  const impossible = [scope, kind, tenant].some((part) => part && sourceNameProblem(part));
  if (impossible || words.length === 0 || k === 0) return { hits: [], truncated: false };

  const { docs, truncated } = await firstDocuments(source, { ...checked, tenant }, limit);
  const ranked = docs
    .map((doc) => {
      const present = new Set(tokenize(textOf(doc) ?? ""));
      const score = words.filter((word) => present.has(word)).length / words.length;
      return { scope, kind: doc.kind, name: doc.metadata.name, score, doc };
    })
    .filter(({ score }) => score > 0)
    .sort(
      (a, b) =>
        b.score - a.score || compareCodePoints(a.kind, b.kind) || compareCodePoints(a.name, b.name),
    );
  // A hit has no apiVersion, so of namesakes the best stands for all.
  const namesakes = groupBy(ranked, (hit) => `${hit.kind}/${hit.name}`);
  return {
    hits: [...namesakes.values()].slice(0, k).flatMap((hits) => hits.slice(0, 1)),
    truncated,
  };
}
