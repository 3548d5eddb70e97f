import { readFileSync } from "node:fs";
import { type LanguageModel, languageModelContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { appFor, type Fault, faults } from "./confirmations/index.js";
import { CONTROL, type Connection, type Provider } from "./providers.js";

export interface Graded {
  package: string;
  name: string;
  version: string;
  specification: string;
  dialect: string;
  passed: number;
  failed: string[];
  /** What the real SDK shows of those failures. */
  confirmed: Omit<Fault, "shows">[];
  problems: string[];
}

export async function grade(provider: Provider, installedAs: string): Promise<Graded> {
  const { installed: _, variant, model, mustFail, ...fixture } = provider;
  const { name, version } = JSON.parse(
    readFileSync(`node_modules/${installedAs}/package.json`, "utf8"),
  );
  const exported = await import(installedAs);
  const create = ({ baseURL, apiKey, fetch }: Connection): LanguageModel =>
    model(exported, { baseURL, apiKey, fetch });
  const report = await runContract(languageModelContract, { ...fixture, create });
  const failures = report.results.filter(({ status }) => status === "failed");
  const failed = failures.map((one) => one.case);

  const { dialect = "openai-chat", gateway } = fixture.capabilities ?? {};
  const app = await appFor(
    { format: fixture.wire ? "ollama" : "chat", amend: fixture.amend },
    create,
  );
  const confirmed: Fault[] = [];
  const ran = report.results
    .filter(({ status }) => status !== "unsupported")
    .map((one) => one.case);
  for (const fault of faults) {
    const suspected = fault.cases.some((id) => (name === CONTROL ? ran : failed).includes(id));
    if (suspected && (await fault.shows(app))) confirmed.push(fault);
  }

  const due = mustFail?.[installedAs] ?? [];
  const problems = [
    ...report.problems,
    ...failures
      .filter((one) => !confirmed.some(({ cases }) => cases.includes(one.case)))
      .map(({ message }) => `Not confirmed: ${message}`),
    ...confirmed
      .filter(({ cases }) => !cases.some((id) => failed.includes(id)))
      .map(({ summary }) => `Shown although no case failed: ${summary}`),
    ...due.filter((id) => !failed.includes(id)).map((id) => `${id} must fail, and did not.`),
    ...failed
      .filter((id) => name.startsWith("@ai-sdk/") && !due.includes(id))
      .map((id) => `${id} fails an official provider.`),
  ];
  return {
    package: name,
    name: `\`${name}\`${variant ? `, ${variant}` : ""}`,
    version,
    specification: app.version,
    dialect: `${dialect}${gateway ? ", gateway" : ""}`,
    passed: report.counts.passed,
    failed,
    confirmed,
    problems,
  };
}
