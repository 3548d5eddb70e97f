import { Document } from "@langchain/core/documents";

export function doc(pageContent: string, metadata: Record<string, unknown> = {}): Document {
  return new Document({ pageContent, metadata });
}
