import { thesaurusEmbedder } from "../../../mutants/src/memory-scoring/thesaurus.js";
import { testMemoryLayer } from "../support/memory-layer.js";

testMemoryLayer(thesaurusEmbedder);
