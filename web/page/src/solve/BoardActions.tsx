import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../app/session";
import type { JobInput } from "../engine/jobs";
import { useJob } from "../engine/useJob";
import { withBoardOf } from "../puzzle/edits";
import { filled, flatten, modelOf, puzzleOf } from "../puzzle/model";
import { ScreenshotImport } from "../screenshot/ScreenshotImport";
import { Button } from "../ui/Button";
import { Working } from "../ui/Working";

export function BoardActions({ store }: { store: Store }) {
  const { model } = store.session;
  const [order, setOrder] = useState<JobInput<"generate">>();
  const job = useJob("generate", order);

  useLayoutEffect(() => setOrder(undefined), [model]);
  useLayoutEffect(() => {
    if (!job.value) return;
    const [level] = job.value.levels;
    if (level) store.edit({ ...model, cells: flatten(level.board, model.firstState) });
    else store.say({ text: "No random board was found in time.", isError: true });
  }, [job.value]);

  const takePicture = (board: number[][], states: number) =>
    store.edit(withBoardOf(model, { ...modelOf({ board, states }), firstState: model.firstState }));
  const isDark = model.cells.every((cell) => !cell);
  return (
    <>
      <div class="row actions four">
        <Button icon="clear" onClick={() => store.edit(filled(model, isDark ? 1 : 0))}>
          {isDark ? "Fill" : "Clear"}
        </Button>
        <Button icon="shuffle" onClick={() => setOrder({ puzzle: puzzleOf(model) })}>
          Random
        </Button>
        <Button icon="undo" onClick={store.undo}>
          Undo
        </Button>
        <ScreenshotImport
          rows={model.rows}
          columns={model.columns}
          states={model.states}
          onBoard={takePicture}
        />
      </div>
      <Working job={job}>Making a board…</Working>
    </>
  );
}
