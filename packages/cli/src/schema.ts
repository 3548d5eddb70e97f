import { catalog } from "@portproof/contracts/catalog";
import * as core from "@portproof/core";
import { unknownName, wireSchema } from "@portproof/kit";

const FORMAT_VERSION = 1;

type Methods = Record<string, core.MethodSchema>;

/** Core exports `vectorStoreMethods` for the port `vector-store`. */
const PORTS = new Map(
  Object.entries(core)
    .filter(([name]) => name.endsWith("Methods"))
    .map(([name, methods]) => [
      name.replace(/Methods$/, "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      methods as Methods,
    ]),
);

async function describePort(port: string): Promise<object> {
  const methods = PORTS.get(port);
  if (!methods) throw unknownName("port", port, [...PORTS.keys()]);
  const { capabilities } = (await catalog[port]?.()) ?? {};
  const schemas = Object.entries(methods).map(([name, { params, result }]) => [
    name,
    { args: wireSchema(params), result: wireSchema(result) },
  ]);
  return {
    capabilities: capabilities && wireSchema(capabilities),
    methods: Object.fromEntries(schemas),
  };
}

export async function portSchemas(only: string | undefined): Promise<object> {
  const ports: Record<string, object> = {};
  for (const port of only === undefined ? PORTS.keys() : [only]) {
    ports[port] = await describePort(port);
  }
  return { version: FORMAT_VERSION, ports };
}
