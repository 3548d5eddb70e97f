// Correct stores in each framework's terms, over one of our ports. Each extends the base class that
// it is given: the framework's own in packages/interop, and a stand-in here.

const NAMES = { all: "hasAll" };

function condition(field, op, operand) {
  const at = field.startsWith("loc.") ? { path: field.split(".") } : { key: field };
  if (op === "not") return { op, filter: onField(field, operand) };
  if (op === "exists") return operand ? { op, ...at } : { op: "not", filter: { op, ...at } };
  if (op === "eq" && operand === null) return { op: "isNull", ...at };
  if (op === "in" && field === "tags") return { op: "hasAny", ...at, values: operand };
  return { op: NAMES[op] ?? op, ...at, [Array.isArray(operand) ? "values" : "value"]: operand };
}

const allOf = (filters) => (filters.length === 1 ? filters[0] : { op: "and", filters });

function onField(field, test) {
  if (typeof test !== "object") return condition(field, "eq", test);
  return allOf(Object.entries(test).map(([op, operand]) => condition(field, op.slice(1), operand)));
}

export function fromMongo(filter) {
  return allOf(
    Object.entries(filter).map(([name, test]) => {
      if (name === "$not") return { op: "not", filter: fromMongo(test) };
      return Array.isArray(test)
        ? { op: name.slice(1), filters: test.map(fromMongo) }
        : onField(name, test);
    }),
  );
}

const storable = (text) => text.replaceAll("\0", "").toWellFormed();

export const langChainStore = (VectorStore) =>
  class extends VectorStore {
    constructor(embeddings, port) {
      super(embeddings, {});
      this.port = port;
    }
    _vectorstoreType() {
      return "sound";
    }
    idsFor(documents, options) {
      return options?.ids ?? documents.map(({ id }) => id ?? crypto.randomUUID());
    }
    async addVectors(vectors, documents, options) {
      const ids = this.idsFor(documents, options);
      const rows = documents.map(({ pageContent, metadata }, at) => ({
        id: ids[at],
        vector: vectors[at],
        metadata,
        text: storable(pageContent),
      }));
      await this.port.upsert(rows);
      return ids;
    }
    async addDocuments(documents, options) {
      const vectors = await this.embeddings.embedDocuments(documents.map((one) => one.pageContent));
      return this.addVectors(vectors, documents, options);
    }
    async similaritySearchVectorWithScore(vector, k, filter) {
      const hits = await this.port.query({ vector, k, filter: filter && fromMongo(filter) });
      return hits.map(({ id, text, metadata, score }) => [
        { id, pageContent: text, metadata },
        score,
      ]);
    }
    async delete({ ids, filter = {} }) {
      await (ids ? this.port.delete(ids) : this.port.deleteWhere(fromMongo(filter)));
    }
  };

export const mastraStore = (MastraVector) =>
  class extends MastraVector {
    /** `open(name, dims)` makes the port behind one more index. */
    constructor(indexes, open) {
      super({ id: "sound" });
      Object.assign(this, { indexes, open });
    }
    parse(filter) {
      return fromMongo(filter);
    }
    async upsert({
      indexName,
      vectors,
      metadata,
      ids = vectors.map(() => crypto.randomUUID()),
      deleteFilter,
    }) {
      const rows = ids.map((id, at) => ({ id, vector: vectors[at], metadata: metadata[at] }));
      const port = this.indexes[indexName];
      await (deleteFilter ? port.replaceWhere(this.parse(deleteFilter), rows) : port.upsert(rows));
      return ids;
    }
    async query({ indexName, queryVector, topK, filter, ...options }) {
      const request = { vector: queryVector, k: topK, filter: filter && this.parse(filter) };
      return this.indexes[indexName].query({ ...request, ...options });
    }
    async createIndex({ indexName, dimension }) {
      this.indexes[indexName] ??= this.open(dimension);
      await this.indexes[indexName].index.create(dimension);
    }
    async listIndexes() {
      const names = Object.keys(this.indexes);
      const exist = await Promise.all(names.map((name) => this.indexes[name].index.exists()));
      return names.filter((_, at) => exist[at]);
    }
    async describeIndex({ indexName }) {
      const port = this.indexes[indexName];
      return { dimension: (await port.index.describe()).dims, count: await port.count() };
    }
    async deleteIndex({ indexName }) {
      await this.indexes[indexName].index.drop();
    }
    async updateVector({ indexName, id, filter, update }) {
      const port = this.indexes[indexName];
      await (filter ? port.updateWhere(this.parse(filter), update) : port.update(id, update));
    }
    async deleteVector({ indexName, id }) {
      await this.indexes[indexName].delete([id]);
    }
    async deleteVectors({ indexName, ids, filter = {} }) {
      const port = this.indexes[indexName];
      await (ids ? port.delete(ids) : port.deleteWhere(this.parse(filter)));
    }
  };

const LLAMA = {
  "==": "eq",
  "!=": "ne",
  ">": "gt",
  ">=": "gte",
  "<": "lt",
  "<=": "lte",
  any: "hasAny",
  all: "hasAll",
  text_match: "contains",
};

export const llamaIndexStore = (BaseVectorStore) =>
  class extends BaseVectorStore {
    storesText = true;
    sources = new Map();
    constructor(port) {
      super({ embedModel: {} });
      this.port = port;
    }
    async add(nodes) {
      await this.port.upsert(
        nodes.map(({ id_, embedding, metadata, text }) => ({
          id: id_,
          vector: embedding,
          metadata,
          text,
        })),
      );
      for (const { id_, relationships } of nodes)
        this.sources.set(id_, relationships.SOURCE?.nodeId);
      return nodes.map(({ id_ }) => id_);
    }
    async query({ queryEmbedding, similarityTopK, filters }) {
      const parts = filters?.filters.map(({ key, operator, value }) => ({
        op: LLAMA[operator] ?? operator,
        key,
        [Array.isArray(value) ? "values" : "value"]: value,
      }));
      const filter = filters && { op: filters.condition ?? "and", filters: parts };
      const nodes = await this.port.query({ vector: queryEmbedding, k: similarityTopK, filter });
      return {
        nodes,
        ids: nodes.map(({ id }) => id),
        similarities: nodes.map(({ score }) => score),
      };
    }
    async delete(refDocId) {
      const chunks = [...this.sources].filter(([, source]) => source === refDocId);
      await this.port.delete(chunks.map(([id]) => id));
    }
  };

/** As much of each base class as the bridges depend on. */
export const STAND_INS = {
  VectorStore: class {
    constructor(embeddings) {
      this.embeddings = embeddings;
    }
    asRetriever() {}
    async delete() {
      throw new Error("Not implemented.");
    }
    async similaritySearchWithScore(text, k, filter) {
      return this.similaritySearchVectorWithScore(
        await this.embeddings.embedQuery(text),
        k,
        filter,
      );
    }
    async similaritySearch(...args) {
      return (await this.similaritySearchWithScore(...args)).map(([document]) => document);
    }
  },
  FakeEmbeddings: class {},
  MastraVector: class {
    validateExistingIndex() {}
  },
  BaseVectorStore: class {},
  TextNode: Object,
};
