import { type Contract, defineContract } from "@portproof/kit";
import { edited, handles, kept, savedAgain, strictness } from "./message-rules.js";
import { histories, sequences } from "./model.js";
import { filtering, including, order, paging } from "./query-rules.js";
import { capabilities, type ThreadShape } from "./shape.js";
import { probes } from "./tables.js";
import { deleting, listing, racing, resources, separate, updating, whole } from "./thread-rules.js";

export const threadStoreContract: Contract<ThreadShape> = defineContract<ThreadShape>({
  id: "thread-store",
  title: "Mastra's memory storage: threads, messages and resources",
  methods: [
    ...["saveThread", "getThreadById", "updateThread", "deleteThread", "listThreads"],
    ...["saveMessages", "listMessages", "listMessagesById", "updateMessages"],
  ],
  capabilities,
  // Mastra's base class has stubs, so a method's presence proves nothing. Its absence does.
  declaredBy: (store) => ({
    ...(store.supportsPartialThreadUpdate === false && { partialUpdate: false }),
    ...(!store.deleteMessages && { deleteMessages: false }),
    ...(!store.updateResource && { resources: false }),
    ...(Object(store).supportsObservationalMemory === true && { observations: true }),
  }),
  rules: [
    ...[whole, updating, racing, listing, kept, order, paging, filtering, including, savedAgain],
    ...[
      edited,
      deleting,
      separate,
      resources,
      handles,
      strictness,
      ...probes,
      sequences,
      histories,
    ],
  ],
});
