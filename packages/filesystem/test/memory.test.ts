import { describeMemoryContract } from "@portproof/contracts/suites";
import { FilesystemSource } from "@portproof/filesystem";
import { bytesIn } from "../../runtime/test/support/files.js";

const open = ({ tmpDir }: { tmpDir: string }) => ({
  folder: tmpDir,
  source: new FilesystemSource({ root: tmpDir }),
});

describeMemoryContract("FilesystemSource with no provider", {
  create: open,
  reopen: open,
  dispose: ({ source }) => source.close(),
  dump: ({ folder }) => bytesIn(folder),
  timeoutMs: 60_000,
});
