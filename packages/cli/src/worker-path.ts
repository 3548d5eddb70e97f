import { fileURLToPath } from "node:url";

// This file lies beside the worker both in the source and in the bundle.
const extension = import.meta.url.endsWith(".ts") ? "ts" : "js";

export const WORKER_PATH = fileURLToPath(new URL(`worker.${extension}`, import.meta.url));
