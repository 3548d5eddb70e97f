import type { BridgedVectorStore, WideVectorHit, WideVectorMetadata } from "@portproof/core";
import { mongoFilter } from "../filters/mongo.js";
import type { FilterTranslator } from "../filters/translator.js";
import { type Bridged, bridged, hasOwnMethod, type Way } from "./bridged.js";

interface Document {
  id?: string | undefined;
  pageContent: string;
  metadata: Record<string, unknown>;
}

export interface LangChainVectorStoreLike {
  addVectors(vectors: number[][], documents: Document[], options?: unknown): Promise<unknown>;
  similaritySearchVectorWithScore(
    query: number[],
    k: number,
    filter?: unknown,
  ): Promise<[Document, number][]>;
  delete?(params: unknown): Promise<unknown>;
}

/** Not demanded of the caller's type, since stores narrow these in many ways. */
interface Store extends Required<LangChainVectorStoreLike> {
  addDocuments(documents: Document[], options?: unknown): Promise<unknown>;
  similaritySearch(query: string, k: number, filter?: unknown): Promise<Document[]>;
  similaritySearchWithScore(
    query: string,
    k: number,
    filter?: unknown,
  ): Promise<[Document, number][]>;
  maxMarginalRelevanceSearch(query: string, options: unknown): Promise<Document[]>;
}

interface Options {
  /** `mongoFilter` by default. */
  filter?: FilterTranslator;
  /**
   * `pageContent` for a store whose hits have no `id`. The id then travels as the text, or under
   * the metadata key `portproof_id`.
   */
  idFrom?: "id" | "pageContent";
  /**
   * Where the store takes ids from. By default `Document.id` must work. So must the `ids` option if
   * the store deletes, since LangChain's `index()` depends on it.
   */
  idsIn?: readonly ("document" | "options")[];
  /** What `delete` takes: `{ ids }` by default, `{ keys }`, `{ uuids }` or a bare list. */
  deleteBy?: "ids" | "keys" | "uuids" | "list";
}

interface Row {
  id: string;
  text?: string | undefined;
  metadata: WideVectorMetadata;
}

const DEFAULT_DIALECT =
  "The bridge spelt the filter with `mongoFilter`, its default. LangChain fixes no dialect, and many stores take another: pass a translator as `filter`.";

/** Holds the id of a row whose text cannot. */
const ID_KEY = "portproof_id";

function port(
  { store, spell, route }: Way<Store>,
  has: (method: keyof Store) => boolean,
  { filter: given, idFrom = "id", deleteBy = "ids" }: Options,
): BridgedVectorStore {
  const unnamed = route === "no-ids";
  let idInContent = idFrom === "pageContent";

  async function add(
    rows: Row[],
    call: (...args: [Document[], unknown?]) => Promise<unknown>,
  ): Promise<unknown> {
    const ids = rows.map(({ id }) => id);
    const documents = rows.map(({ id, text, metadata }) => ({
      ...(!unnamed && route !== "id-in-options" && { id }),
      pageContent: text ?? id,
      metadata:
        text !== undefined && (idInContent || unnamed) ? { ...metadata, [ID_KEY]: id } : metadata,
    }));
    if (route === "id-on-document") return call(documents);
    if (!unnamed) return call(documents, deleteBy === "keys" ? { ids, keys: ids } : { ids });
    const assigned = await call(documents);
    // LangChain lets a store keep the ids that it assigns to itself.
    idInContent ||= !Array.isArray(assigned);
    return idInContent ? ids : assigned;
  }

  const hit = (document: Document, score?: number): WideVectorHit => ({
    id: (idInContent
      ? (document.metadata?.[ID_KEY] ?? document.pageContent)
      : document.id) as string,
    score,
    metadata: document.metadata as WideVectorMetadata,
    text: document.pageContent,
  });
  const scored = (found: [Document, number][]): WideVectorHit[] =>
    found.map((pair) => hit(...pair));
  const unscored = (found: Document[]): WideVectorHit[] => found.map((document) => hit(document));
  const naming = (ids: string[]): unknown => (deleteBy === "list" ? ids : { [deleteBy]: ids });

  return {
    filterAdvice: given ? undefined : DEFAULT_DIALECT,
    upsert: (rows) =>
      add(rows, (...args) =>
        store().addVectors(
          rows.map(({ vector }) => vector),
          ...args,
        ),
      ),
    query: async ({ vector, k, filter }) =>
      scored(await store().similaritySearchVectorWithScore(vector, k, spell(filter))),
    ...(has("addDocuments") &&
      "similaritySearchWithScore" in store() && {
        addTexts: (rows) => add(rows, (...args) => store().addDocuments(...args)),
        queryText: async ({ text, k, filter }) =>
          route === "no-scores"
            ? unscored(await store().similaritySearch(text, k, spell(filter)))
            : scored(await store().similaritySearchWithScore(text, k, spell(filter))),
      }),
    ...(has("maxMarginalRelevanceSearch") && {
      queryDiverse: async ({ text, filter, ...options }) =>
        unscored(
          await store().maxMarginalRelevanceSearch(text, { ...options, filter: spell(filter) }),
        ),
    }),
    ...(has("delete") && {
      delete: async (ids) => store().delete(route === "no-condition" ? {} : naming(ids)),
      deleteWhere: async (filter) =>
        store().delete({ filter: route === "no-condition" ? {} : spell(filter) }),
    }),
  };
}

/** For the text cases it sets the store's `embeddings` to the suite's embedder. */
export function fromLangChainVectorStore<Inner extends LangChainVectorStoreLike>(
  inner: Inner,
  options: Options = {},
): Bridged<Inner> {
  const has = (method: keyof Store): boolean => hasOwnMethod(inner, method, ["asRetriever"]);
  const { filter = mongoFilter, idFrom, deleteBy } = options;
  const idsIn = options.idsIn ?? (idFrom === "pageContent" ? [] : ["document", "options"]);
  return bridged(
    inner,
    filter,
    {
      metadata: true,
      nestedMetadata: true,
      text: true,
      anyText: true,
      // The base class promises no `delete({ filter })`.
      deleteWhere: false,
      routes: [
        "no-ids",
        "no-scores",
        idsIn.includes("document") && "id-on-document",
        idsIn.includes("options") && "id-in-options",
        deleteBy !== "list" && "no-condition",
      ],
    },
    (way) => ({
      ...port(way as Way<Inner & Store>, has, options),
      useEmbedder(embedder) {
        Reflect.set(inner, "embeddings", {
          embedDocuments: (texts: string[]) => embedder.embed(texts),
          embedQuery: (text: string) => embedder.embedQuery(text),
        });
      },
    }),
  );
}
