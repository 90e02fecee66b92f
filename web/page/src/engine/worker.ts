import { load } from "lightsout";
import { jobs, type Context, type JobName, type Report } from "./jobs";
import { messageOf } from "./messages";

const loading = load();

function report(message: Report): void {
  postMessage(message);
}

onmessage = async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    const context: Context = {
      engine: await loading,
      on_progress: (progress) => report({ kind: "progress", progress }),
    };
    for (const value of jobs[data.name](context, data.input)) report({ kind: "value", value });
    report({ kind: "end" });
  } catch (error) {
    report({ kind: "end", error: messageOf(error) });
  }
};
