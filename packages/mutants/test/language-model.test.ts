import { languageModelContract } from "@portproof/contracts";
import { describeLanguageModelContract } from "@portproof/contracts/suites";
import { describeProof } from "@portproof/kit/vitest";
import { specimens } from "../src/language-model/index.js";

describeLanguageModelContract("ChatModel", specimens.reference);
describeProof(languageModelContract, specimens);
