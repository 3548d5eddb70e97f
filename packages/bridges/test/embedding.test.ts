import { fromAiSdkEmbeddingModel, fromLangChainEmbeddings } from "@portproof/bridges";
import { embeddingContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { describe, expect, test } from "vitest";
import { specimens } from "../../mutants/src/embedding/index.js";
import { hiddenBy } from "./dressing.js";

const queryOf = (embedder) => async (text) =>
  embedder.embedQuery ? embedder.embedQuery(text) : (await embedder.embed([text]))[0];

const langChain = (embedder) =>
  fromLangChainEmbeddings(
    { embedDocuments: (texts) => embedder.embed(texts), embedQuery: queryOf(embedder) },
    embedder,
  );

const aiSdk = (embedder) =>
  fromAiSdkEmbeddingModel(
    {
      modelId: embedder.modelId,
      doEmbed: async ({ values, providerOptions }) => ({
        embeddings: providerOptions
          ? [await queryOf(embedder)(values[0])]
          : await embedder.embed(values),
      }),
    },
    { dims: embedder.dims, queryProviderOptions: { vendor: { inputType: "query" } } },
  );

test.each([
  ["LangChain", langChain],
  ["AI SDK", aiSdk],
])("the %s bridge adds no fault, and hides only a changing name", async (_, bridge) => {
  expect(await hiddenBy(bridge, embeddingContract, specimens)).toEqual(["renames-model"]);
});

describe("fromLangChainEmbeddings", () => {
  class Vendor {
    constructor(fields) {
      Object.assign(this, fields);
    }
    embedDocuments = async (texts) => texts.map(() => [1]);
    embedQuery = async () => [1, 2];
  }
  const idOf = (fields) => fromLangChainEmbeddings(new Vendor(fields), { dims: 1 }).modelId;

  test("gives each model, deployment, task and server a modelId of its own", () => {
    const settings = [
      { model: "small" },
      { model: "large" },
      { modelName: "other" },
      { model: "small", azureOpenAIApiDeploymentName: "mine" },
      { model: "small", taskType: "CLUSTERING" },
      { model: "small", clientConfig: { baseURL: "http://127.0.0.1:1234/v1" } },
      { model: "small", baseUrl: "http://127.0.0.1:1235" },
    ];
    expect(new Set(settings.map(idOf)).size).toBe(settings.length);
    expect(idOf({ model: "small", modelName: "small", apiKey: "a" })).toBe("Vendor small");
  });

  test("leaves credentials out of it", () => {
    const id = idOf({ model: "m", baseUrl: "https://me:pw@host.example/v1?key=secret" });
    expect(id).toBe("Vendor m host.example/v1");
  });

  test("asks for a modelId where the object names no model", () => {
    expect(() => idOf({})).toThrow("modelId: is needed, since this Vendor does not name its model");
  });

  test("shows a failure in LangChain's calls", async () => {
    const create = () => fromLangChainEmbeddings(new Vendor({ model: "m" }), { dims: 1 });
    const rules = ["EMB-12/width-and-values"];
    const { results } = await runContract(embeddingContract, { create }, { rules });
    expect(results[0].message).toContain("embeddings.embedQuery('Mortgage rates");
  });
});

describe("fromAiSdkEmbeddingModel", () => {
  function recording(limits, options) {
    const calls = [];
    const doEmbed = async (call) => {
      calls.push(call);
      return { embeddings: call.values.map(({ length }) => [length]) };
    };
    const model = { modelId: "m", ...limits, doEmbed };
    return { calls, embedder: fromAiSdkEmbeddingModel(model, { dims: 1, ...options }) };
  }

  test("keeps to the count and the bytes that one call may hold", async () => {
    const { calls, embedder } = recording({
      maxEmbeddingsPerCall: Promise.resolve(3),
      [Symbol.for("vercel.ai.embeddingModel.maxInputBytesPerCall")]: 6,
    });
    const texts = ["a", "b", "c", "d", "éé", "ff", "far too long", "g"];
    expect(await embedder.embed(texts)).toEqual(texts.map(({ length }) => [length]));
    const batches = [["a", "b", "c"], ["d", "éé"], ["ff"], ["far too long"], ["g"]];
    expect(calls).toEqual(batches.map((values) => ({ values })));
  });

  test("passes each role its provider options, and names those of documents", async () => {
    const providerOptions = { vendor: { task: "document" } };
    const queryProviderOptions = { vendor: { task: "query" } };
    const { calls, embedder } = recording({}, { providerOptions, queryProviderOptions });
    await embedder.embed(["a"]);
    expect(await embedder.embedQuery("bb")).toEqual([2]);
    expect(calls.map((call) => call.providerOptions)).toEqual([
      providerOptions,
      queryProviderOptions,
    ]);
    expect(embedder.modelId).toBe('m {"vendor":{"task":"document"}}');
    expect(recording().embedder).toMatchObject({ modelId: "m" });
  });
});
