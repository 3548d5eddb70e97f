import { randomUUID } from "node:crypto";
import { AgentCard, Message, SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import {
  AgentEvent,
  type AgentExecutor,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import { callSchema, type Datasets, resultSchema } from "../plane/host.js";

const VERSION = "1.0";

// Never dialled: the client's fetch calls the server's handler.
const CARD = AgentCard.fromJSON({
  name: "analyst",
  description: "Runs one capability under a grant that it is handed",
  version: "1.0.0",
  capabilities: {},
  supportedInterfaces: [
    { url: "http://analyst.invalid", protocolBinding: "JSONRPC", protocolVersion: VERSION },
  ],
});

function messageOf(role: string, data: unknown): object {
  return { messageId: randomUUID(), role, parts: [{ data }] };
}

function analyst(datasets: Pick<Datasets, "invoke">): AgentExecutor {
  return {
    async execute({ userMessage }, bus) {
      const reply = await datasets
        .invoke(callSchema.parse(userMessage.parts[0]?.content?.value))
        .then(
          (result) => ({ result }),
          (error: Error) => ({ refusal: error.message }),
        );
      bus.publish(AgentEvent.message(Message.fromJSON(messageOf("ROLE_AGENT", reply))));
      bus.finished();
    },
    cancelTask: async (_, bus) => bus.finished(),
  };
}

/** Hands each call to another agent, in a JSON-RPC round trip through the A2A SDK. */
export async function behindA2a(
  datasets: Pick<Datasets, "invoke">,
): Promise<Pick<Datasets, "invoke">> {
  const handler = new DefaultRequestHandler(CARD, new InMemoryTaskStore(), analyst(datasets));
  const server = new JsonRpcTransportHandler(handler);
  const fetchImpl: typeof fetch = async (_, init) => {
    const context = new ServerCallContext({ requestedVersion: VERSION });
    return Response.json(await server.handle(String(init?.body), context));
  };
  const transports = [new JsonRpcTransportFactory({ fetchImpl })];
  const client = await new ClientFactory({ transports }).createFromAgentCard(CARD);
  return {
    async invoke(call) {
      const request = SendMessageRequest.fromJSON({ message: messageOf("ROLE_USER", call) });
      const reply = await client.sendMessage(request);
      const data = "parts" in reply ? reply.parts[0]?.content?.value : undefined;
      if (data?.refusal) throw new Error(data.refusal);
      return resultSchema.parse(data?.result);
    },
  };
}
