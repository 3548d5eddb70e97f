import { describeMemoryContract } from "@portproof/contracts/suites";
import { FilesystemSource } from "@portproof/filesystem";

const open = ({ tmpDir }: { tmpDir: string }) => ({
  source: new FilesystemSource({ root: tmpDir }),
});

describeMemoryContract("FilesystemSource with no provider", {
  create: open,
  reopen: open,
  dispose: ({ source }) => source.close(),
  timeoutMs: 60_000,
});
