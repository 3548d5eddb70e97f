export { fromLangChainVectorStore, type LangChainVectorStoreLike } from "./langchain.js";
export { fromLlamaIndexVectorStore, type LlamaIndexVectorStoreLike } from "./llamaindex.js";
export { fromMastraVector, type MastraVectorLike } from "./mastra.js";
