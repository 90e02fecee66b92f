import type { Store } from "../app/session";
import { shuffled, withBoardOf } from "../puzzle/edits";
import { filled, modelOf } from "../puzzle/model";
import { ScreenshotImport } from "../screenshot/ScreenshotImport";
import { Button } from "../ui/Button";

export function BoardActions({ store }: { store: Store }) {
  const { model } = store.session;
  const takePicture = (board: number[][], states: number) =>
    store.edit(withBoardOf(model, { ...modelOf({ board, states }), firstState: model.firstState }));
  const isDark = model.cells.every((cell) => !cell);
  return (
    <div class="row actions four">
      <Button icon="clear" onClick={() => store.edit(filled(model, isDark ? 1 : 0))}>
        {isDark ? "Fill" : "Clear"}
      </Button>
      <Button icon="shuffle" onClick={() => store.edit(shuffled(model))}>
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
  );
}
