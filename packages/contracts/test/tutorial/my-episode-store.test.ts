import { describeEpisodeStoreContract } from "@portproof/contracts/suites";
import { MyEpisodeStore } from "./my-episode-store.js";

describeEpisodeStoreContract("Mine", { create: () => new MyEpisodeStore() });
