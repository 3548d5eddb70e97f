import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { type Call, callSchema, type Datasets, resultSchema } from "../plane/host.js";

const CATALOG = "datasets://catalog";

function serve(host: Datasets): McpServer {
  const server = new McpServer({ name: "datasets", version: "1.0.0" });
  server.registerResource("catalog", CATALOG, { mimeType: "application/json" }, async () => ({
    contents: [{ uri: CATALOG, text: JSON.stringify(await host.descriptors()) }],
  }));
  for (const tool of ["verify", "invoke"] as const) {
    server.registerTool(tool, { inputSchema: callSchema.shape }, async (call) => ({
      content: [{ type: "text", text: JSON.stringify((await host[tool](call)) ?? null) }],
    }));
  }
  return server;
}

/** The same datasets, with an MCP client and server between them and the caller. */
export async function behindMcp(host: Datasets): Promise<Datasets & { close(): Promise<void> }> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "control-plane", version: "1.0.0" });
  await Promise.all([serve(host).connect(far), client.connect(near)]);
  const use = async (name: string, call: Call): Promise<unknown> => {
    const { content, isError } = await client.callTool({ name, arguments: call });
    const [{ text }] = content as [{ text: string }];
    // A tool's throw comes back as a result, not as a rejection.
    if (isError) throw new Error(text);
    return JSON.parse(text);
  };
  return {
    async descriptors() {
      const { contents } = await client.readResource({ uri: CATALOG });
      return JSON.parse((contents[0] as { text: string }).text);
    },
    verify: async (call) => void (await use("verify", call)),
    invoke: async (call) => resultSchema.parse(await use("invoke", call)),
    close: () => client.close(),
  };
}
