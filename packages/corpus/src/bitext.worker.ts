import { serveTasks } from "@treegraft/core/node";
import { sideTasks } from "./node/bitext/side-tasks.ts";

const serve: ReturnType<typeof serveTasks> = serveTasks(sideTasks());
export default serve;
