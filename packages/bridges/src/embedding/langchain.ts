import { type EmbeddingPort, invalidInput, type Vector } from "@portproof/core";
import { traced } from "../traced.js";

export interface LangChainEmbeddingsLike {
  embedDocuments(texts: string[]): Promise<Vector[]>;
  embedQuery(text: string): Promise<Vector>;
}

// LangChain fixes no field for any of this. These are the names that its integrations use.
const MODEL = ["model", "modelName", "modelId", "deploymentName", "azureOpenAIApiDeploymentName"];
const TASK = ["taskType", "inputType"];
const SERVER = ["baseURL", "baseUrl", "basePath"];

function modelIdOf(embeddings: object): string {
  const fields = { ...Reflect.get(embeddings, "clientConfig"), ...embeddings };
  const texts = (names: string[]): string[] =>
    names.map((name) => fields[name]).filter((value) => value && typeof value === "string");
  const { name } = embeddings.constructor;
  if (texts(MODEL).length === 0) {
    throw invalidInput("modelId", `is needed, since this ${name} does not name its model`);
  }
  // A local server may ignore the model's name. Credentials in its URL are left out.
  const servers = texts(SERVER)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url).host + new URL(url).pathname);
  return [...new Set([name, ...texts(MODEL), ...texts(TASK), ...servers])].join(" ");
}

/** LangChain declares no width, so `dims` is yours to give. */
export function fromLangChainEmbeddings(
  embeddings: LangChainEmbeddingsLike,
  {
    dims,
    modelId = modelIdOf(embeddings),
    role = "document",
  }: {
    dims: number;
    /**
     * By default the object's class, model or deployment, task type and server, such as
     * `OpenAIEmbeddings text-embedding-3-small`. Needed for an object that names no model.
     */
    modelId?: string;
    /** With `query`, documents go through `embedQuery` too. */
    role?: "document" | "query";
  },
): EmbeddingPort {
  return traced({}, (trace) => ({
    dims,
    modelId,
    embed: async (texts) =>
      role === "query"
        ? Promise.all(texts.map((text) => trace("embeddings", embeddings).embedQuery(text)))
        : trace("embeddings", embeddings).embedDocuments(texts as string[]),
    embedQuery: async (text) => trace("embeddings", embeddings).embedQuery(text),
  }));
}
