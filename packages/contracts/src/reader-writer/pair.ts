import type {
  Bundle,
  BundleEntry,
  BundleReader,
  BundleWriter,
  ReadBundle,
  SourceDocument,
} from "@portproof/core";
import {
  type CaseDefinition,
  type Rule,
  type RuleDefinition,
  rule,
  unknownName,
} from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import { copyEntries, expectSameFiles, toEntries } from "../shared/bundle-files.js";
import type {
  MarkdownAccess,
  MarkdownPart,
  PairCheck,
  ReaderWriterShape as Shape,
} from "./shape.js";

type Files = Bundle | Bundle["entries"];

export function jsonCopy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A pair whose calls must succeed. It gets copies, so that no case can spoil the fixture. */
export class Pair {
  readonly reader: BundleReader;
  readonly writer: BundleWriter;
  readonly #t: PairCheck;

  private constructor(t: PairCheck, reader: BundleReader, writer: BundleWriter) {
    this.#t = t;
    this.reader = t.trace("reader", reader);
    this.writer = t.trace("writer", writer);
  }

  static async open(t: PairCheck): Promise<Pair> {
    const { reader, writer, ...others } = t.unwrap(await t.create());
    if (!reader || !writer) {
      const [key] = Object.keys(others);
      if (key) throw unknownName("member of the pair", key, reader ? ["writer"] : ["reader"]);
      throw new TypeError("create must return { reader, writer }.");
    }
    return new Pair(t, reader, writer);
  }

  async emit(doc: SourceDocument, base?: readonly BundleEntry[]): Promise<Bundle> {
    const { name } = doc.metadata;
    const entries = await this.#t.resolves(
      () => this.writer.serialize(jsonCopy(doc), base && copyEntries(base)),
      `"${name}" can be written ${base ? "over its files" : "from nothing"}`,
    );
    return { name, entries };
  }

  read({ name, entries }: Bundle): Promise<ReadBundle> {
    return this.#t.resolves(
      () => this.reader.read({ name, entries: copyEntries(entries) }),
      `"${name}" can be read`,
    );
  }

  /** Reads, and writes back unedited. */
  async cycle(bundle: Bundle): Promise<Bundle> {
    const { doc, entries } = await this.read(bundle);
    return { ...(await this.emit(doc, entries)), name: bundle.name };
  }

  /** What each sample is written as, then the real bundles. */
  async bundles(): Promise<Bundle[]> {
    const written: Bundle[] = [];
    for (const sample of this.#t.fixture.samples) written.push(await this.emit(sample));
    return [...written, ...(this.#t.fixture.bundles ?? [])];
  }

  expectSame(actual: Files, expected: Files, promise: string): void {
    const entriesOf = (files: Files): Bundle["entries"] =>
      Array.isArray(files) ? files : (files as Bundle).entries;
    expectSameFiles(this.#t, entriesOf(actual), entriesOf(expected), promise);
  }

  /** Reads the first sample's bundle, with its Markdown file replaced by `content`. */
  async readMarkdown(content: string | Uint8Array, name?: string): Promise<MarkdownRead> {
    const access = this.#t.fixture.markdown as MarkdownAccess;
    const sample = await this.emit(this.#t.fixture.samples[0] as SourceDocument);
    const others = sample.entries.filter(({ path }) => path !== access.file);
    const bundle = {
      name: name ?? sample.name,
      entries: [...others, ...toEntries({ [access.file]: content })],
    };
    const read = await this.read(bundle);
    const { frontmatter, body } = access.get(read.doc);
    const part = { frontmatter, body };
    const edited = (change: Partial<MarkdownPart>): SourceDocument =>
      access.set(jsonCopy(read.doc), { ...jsonCopy(part), ...change });
    const textAfter = async (change: Partial<MarkdownPart>): Promise<string> => {
      const { entries } = await this.emit(edited(change), read.entries);
      return Buffer.from(entries.find(({ path }) => path === access.file)?.bytes ?? []).toString();
    };
    return { ...read, bundle, part, edited, textAfter };
  }
}

export type PairCase = (pair: Pair, t: PairCheck) => Promise<void>;
type Conditions = Omit<CaseDefinition<Shape>, "check">;
type PairCases = Record<string, PairCase | (Conditions & { check: PairCase })>;

/** A rule whose cases each get a fresh pair. */
export function pairRule(
  own: Omit<RuleDefinition<Shape>, "cases"> & { cases: PairCases },
): Rule<Shape> {
  const cases = mapValues(own.cases, (given) => {
    const { check, ...conditions } = typeof given === "function" ? { check: given } : given;
    return { ...conditions, check: async (t: PairCheck) => check(await Pair.open(t), t) };
  });
  return rule({ ...own, cases });
}

export interface MarkdownRead extends ReadBundle {
  bundle: Bundle;
  part: MarkdownPart;
  /** The document with these values changed. */
  edited(change: Partial<MarkdownPart>): SourceDocument;
  /** The file's text after that edit. */
  textAfter(change: Partial<MarkdownPart>): Promise<string>;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** `value` with its text trimmed, and only the keys that one of the `models` has. */
function project(value: unknown, models: unknown[]): unknown {
  if (typeof value === "string") return value.trim();
  if (!isObject(value) || !isObject(models[0])) return value;
  const inner = (key: string): unknown[] =>
    models.map((model) => (isObject(model) ? model[key] : undefined));
  if (Array.isArray(value)) return value.map((item, at) => project(item, inner(`${at}`)));
  const keys = Object.keys(value).filter((key) => inner(key).some((one) => one !== undefined));
  return Object.fromEntries(keys.map((key) => [key, project(value[key], inner(key))]));
}

/** A reader may add values of its own, but none that `wanted` dropped from `before`. */
export function expectValues(
  t: PairCheck,
  actual: SourceDocument,
  wanted: SourceDocument,
  promise: string,
  before?: SourceDocument,
): void {
  const view = ({ apiVersion, kind, metadata, spec }: SourceDocument): object => ({
    apiVersion,
    kind,
    name: metadata?.name,
    spec: project(spec, [wanted.spec, before?.spec]),
  });
  t.equal(view(actual), view(wanted), promise);
}
