// Jest runs tests in a realm of their own, where `instanceof` and prototypes differ.
const contracts = require("portproof/contracts");
const { HashEmbedder } = require("portproof/core");
const memory = require("portproof/in-memory");
const { describeWith, replacing } = require("portproof/kit");

const describeContract = describeWith({ describe, it });
const vectors = { create: ({ dims }) => new memory.InMemoryVectorStore({ dims }) };

describeContract(contracts.embeddingContract, "sound", { create: () => new HashEmbedder() });
describeContract(contracts.sourceContract, "sound", { create: () => new memory.InMemorySource() });
describeContract(contracts.vectorStoreContract, "sound", vectors);
describeContract(
  contracts.vectorStoreContract,
  "faulty",
  replacing(vectors, () => ({ delete: async () => {} })),
);
