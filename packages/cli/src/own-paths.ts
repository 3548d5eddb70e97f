import { fileURLToPath } from "node:url";

// This file lies beside the worker both in the source and in the bundle.
const bundled = !import.meta.url.endsWith(".ts");
const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const WORKER_PATH = pathOf(bundled ? "worker.js" : "worker.ts");
export const EXAMPLES_PATH = pathOf(bundled ? "../packages/cli/examples" : "../examples");
