import { afterAll, describe, it } from "@jest/globals";
import { sessionStoreContract } from "portproof/contracts";
import { InMemorySessionStore } from "portproof/in-memory";
import { describeWith } from "portproof/kit";

const describeContract = describeWith({ describe, it, afterAll });

describeContract(sessionStoreContract, "MyStore", { create: () => new InMemorySessionStore() });
