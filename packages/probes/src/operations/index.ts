import type { Probe } from "../rules.js";
import { outageCases } from "./outages.js";
import { recoveryCases } from "./recovery.js";
import { setUpCases } from "./set-up.js";
import { upgradeCases } from "./upgrades.js";

/** What happens around an adapter's calls. Each rule needs a fixture member, so it is opted into. */
export const OPERATIONS: readonly Probe[] = [
  {
    id: "OPS-01",
    title: "set-up can run again and several times at once, and gives each namespace its own data",
    mistake: "Set-up takes for granted that it runs once, alone, and under a plain name.",
    needs: ["setUp"],
    tags: ["large"],
    mainTableOnly: true,
    cases: setUpCases,
  },
  {
    id: "OPS-02",
    title: "in an outage a call rejects or waits: no false answer, and no write lost or doubled",
    mistake: "A catch block turns every error into an empty answer or a success.",
    needs: ["backend"],
    tags: ["large"],
    mainTableOnly: true,
    cases: outageCases,
  },
  {
    id: "OPS-03",
    title: "a lost connection throws nothing outside a call, and the adapter works again",
    mistake: "One connection is kept for good. If it only reconnects late, raise timeoutMs.",
    needs: ["backend"],
    tags: ["large"],
    mainTableOnly: true,
    cases: recoveryCases,
  },
  {
    id: "OPS-04",
    title: "what an earlier release wrote is whole after set-up, or set-up refuses and says why",
    mistake:
      "CREATE TABLE IF NOT EXISTS leaves an old table as it is, or a key's form has changed.",
    needs: ["previous", "reopen"],
    tags: ["large"],
    cases: upgradeCases,
  },
];
