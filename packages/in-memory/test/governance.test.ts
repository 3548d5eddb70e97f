import { describeGovernanceContract } from "@portproof/contracts/suites";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";

describeGovernanceContract("built-in", { create: () => new InMemoryGovernanceSubject() });
