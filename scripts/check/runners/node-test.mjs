import { after, describe, it } from "node:test";
import { sessionStoreContract } from "portproof/contracts";
import { InMemorySessionStore } from "portproof/in-memory";
import { describeWith } from "portproof/kit";

const describeContract = describeWith({ describe, it, afterAll: after });

describeContract(sessionStoreContract, "MyStore", { create: () => new InMemorySessionStore() });
