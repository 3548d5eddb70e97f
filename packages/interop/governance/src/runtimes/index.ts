import type { Runtime } from "../plane/stages.js";

// Set before any framework loads, so that a developer's own settings cannot send traces out.
for (const name of Object.keys(process.env)) {
  if (/^(LANGSMITH|LANGCHAIN|OTEL)_/.test(name)) delete process.env[name];
}
process.env.OTEL_SDK_DISABLED = "true";

export const runtimes: Record<string, Runtime> = {
  plain: (await import("./plain.js")).plain,
  langgraph: (await import("./langgraph.js")).langgraph,
  llamaindex: (await import("./llamaindex.js")).llamaindex,
  adk: (await import("./adk.js")).adk,
};
