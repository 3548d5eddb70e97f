// Grades the models of one installed package.
import { finish } from "../../shared/src/reports.js";
import { type Graded, grade } from "./grade.js";
import { providers } from "./providers.js";

const name = process.argv[2] as string;

// Whatever a provider makes of its options, nothing goes to a real service.
const realFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") throw new Error(`Refused a request to ${hostname}`);
  return realFetch(input, init);
};
// Providers and the SDK log the errors that they are sent.
Object.assign(console, { log() {}, warn() {}, error() {} });
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

const graded: Graded[] = [];
for (const provider of providers.filter(({ installed }) => installed.includes(name))) {
  graded.push(await grade(provider, name));
}
finish(
  `language-models/${name}`,
  graded.flatMap(({ problems }) => problems),
  graded,
);
