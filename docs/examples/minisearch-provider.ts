import {
  invalidInput,
  parseInput,
  type RecordRef,
  type RecordSearchProvider,
  type SearchHit,
  type SearchRecord,
  type SearchRequest,
  searchRecordsSchema,
  tokenize,
} from "@portproof/core";
import MiniSearch from "minisearch";

const idOf = ({ scope, kind, name, tenant = "" }: RecordRef): string =>
  JSON.stringify([scope, kind, name, tenant]);

/** Lexical search over MiniSearch. */
export class MiniSearchProvider implements RecordSearchProvider {
  readonly #engine = new MiniSearch({
    fields: ["text"],
    storeFields: ["scope", "kind", "name", "tenant", "title"],
    tokenize,
  });

  async index(records: readonly SearchRecord[]): Promise<void> {
    parseInput(searchRecordsSchema, records, "records");
    for (const record of records) {
      const document = { ...record, id: idOf(record) };
      if (this.#engine.has(document.id)) this.#engine.replace(document);
      else this.#engine.add(document);
    }
  }

  async search({ scope, query, kind, tenant, k }: SearchRequest): Promise<SearchHit[]> {
    if (!Number.isInteger(k) || k < 0 || k > 1000) throw invalidInput("k", "must be 0 to 1000");
    const isVisible = (record: RecordRef): boolean => {
      if (record.scope !== scope || (kind !== undefined && record.kind !== kind)) return false;
      if (record.tenant) return record.tenant === tenant;
      return !tenant || !this.#engine.has(idOf({ ...record, tenant }));
    };
    return this.#engine
      .search(query, { filter: (found) => isVisible(found as unknown as RecordRef) })
      .slice(0, k)
      .map(({ kind, name, title, score }) => ({
        scope,
        kind,
        name,
        score,
        ...(title && { title }),
      }));
  }

  async delete(refs: readonly RecordRef[]): Promise<void> {
    for (const id of refs.map(idOf)) if (this.#engine.has(id)) this.#engine.discard(id);
  }
}
