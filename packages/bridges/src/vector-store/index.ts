export { fromLangChainVectorStore, type LangChainVectorStoreLike } from "./langchain.js";
export { fromLlamaIndexVectorStore, type LlamaIndexVectorStoreLike } from "./llamaindex.js";
export { fromMastraVector, fromNewMastraIndex, type MastraVectorLike } from "./mastra.js";
