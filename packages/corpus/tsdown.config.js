import { packageBuild } from "../../tsdown.base.js";

export default packageBuild("src/index.ts", "src/node.ts", "src/bitext.worker.ts");
