import type { EmbeddingPort, Vector } from "@portproof/core";
import { traced } from "../traced.js";

type Limit = PromiseLike<number | undefined> | number | undefined;
type ProviderOptions = Record<string, Record<string, unknown>>;

export interface AiSdkEmbeddingModelLike {
  readonly modelId: string;
  readonly maxEmbeddingsPerCall?: Limit;
  doEmbed(options: { values: string[] }): PromiseLike<{ embeddings: Vector[] }>;
}

const MAX_BYTES = Symbol.for("vercel.ai.embeddingModel.maxInputBytesPerCall");

/** The calls that `embedMany` would make. A text over the byte budget goes alone. */
async function batchesFor(model: AiSdkEmbeddingModelLike, texts: string[]): Promise<string[][]> {
  const most = (await model.maxEmbeddingsPerCall) || Infinity;
  const budget = (await (Reflect.get(model, MAX_BYTES) as Limit)) || Infinity;
  if (most === Infinity && budget === Infinity) return [texts];
  const batches: string[][] = [];
  let bytes = 0;
  for (const text of texts) {
    const size = Buffer.byteLength(text);
    const open = batches.at(-1);
    const fits = open && open.length < most && bytes + size <= budget;
    if (fits) open.push(text);
    else batches.push([text]);
    bytes = fits ? bytes + size : size;
  }
  return batches;
}

/** Keeps to the model's limits per call, which that interface leaves to its caller. */
export function fromAiSdkEmbeddingModel(
  model: AiSdkEmbeddingModelLike,
  options: {
    /** The width of the vectors. It is not sent to the model. */
    dims: number;
    /** By default the model's own, followed by any `providerOptions` as JSON. */
    modelId?: string;
    /** Passed with each call, such as `{ openai: { dimensions: 256 } }`. */
    providerOptions?: ProviderOptions;
    /** In place of `providerOptions`, for a search query. With these, it has `embedQuery`. */
    queryProviderOptions?: ProviderOptions;
  },
): EmbeddingPort {
  const { dims, modelId, providerOptions, queryProviderOptions } = options;
  return traced({}, (trace) => {
    const call = async (values: string[], given?: ProviderOptions): Promise<Vector[]> =>
      (await trace("model", model).doEmbed({ values, ...(given && { providerOptions: given }) }))
        .embeddings;
    return {
      dims,
      get modelId() {
        // An option such as the task's type gives the same text another vector.
        const suffix = providerOptions ? ` ${JSON.stringify(providerOptions)}` : "";
        return modelId ?? model.modelId + suffix;
      },
      async embed(texts) {
        const answers: Vector[][] = [];
        for (const batch of await batchesFor(model, texts as string[])) {
          answers.push(await call(batch, providerOptions));
        }
        return answers.flat();
      },
      ...(queryProviderOptions && {
        embedQuery: async (text) => (await call([text], queryProviderOptions))[0] as Vector,
      }),
    };
  });
}
