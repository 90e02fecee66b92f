import { useLayoutEffect, useMemo } from "preact/hooks";
import { Columns } from "../app/Columns";
import { reveal } from "../app/reveal";
import type { Store } from "../app/session";
import { Board, type BoardProps } from "../board/Board";
import { pressMarks, type Marks } from "../board/marks";
import { withTurnedLight } from "../puzzle/edits";
import { buttonsSitOnLights, withCell, type Model } from "../puzzle/model";
import { cellsAfter } from "../puzzle/presses";
import { lightNoun, pressInWords } from "../puzzle/words";
import { RulesCard } from "../rules/RulesCard";
import { Button } from "../ui/Button";
import { AnswerCard } from "./AnswerCard";
import { BoardActions } from "./BoardActions";
import { correctionsOf, evidenceMarks } from "./evidence";
import { ruleBoard, type Tool } from "./tools";
import { useAnswer, type Answer } from "./useAnswer";

/** The presses still to come, numbered as in the list where there is room. */
function stepMarks({ model, presses }: Answer, step: number): Marks {
  const done = Math.max(0, step - 1);
  const marks = pressMarks(model, presses.slice(done), step ? "later" : "press");
  const now = step ? presses.slice(done, step) : [];
  pressMarks(model, now, "now").forEach((mark, button) => marks.set(button, mark));
  if (model.states === 2 && model.firstState === 0 && presses.length < 100) {
    presses.forEach(([button], index) => {
      const mark = marks.get(button);
      if (mark) mark.text = String(index + 1);
    });
  }
  return marks;
}

function answerBoard(store: Store, answer: Answer | undefined, step: number): BoardProps {
  const { model } = store.session;
  const presses = answer?.presses ?? [];
  const now = presses[step - 1];
  const shown = { ...model, cells: cellsAfter(model, presses.slice(0, Math.max(0, step - 1))) };
  const advance = () => store.update({ step: step + 1 });
  // A stray tap must not cost the player their place among the steps.
  const edit = (next: Model) =>
    now
      ? store.say({
          text: "Press the highlighted one, or leave the steps with × to edit the board.",
        })
      : store.edit(next);
  const witness = answer?.result.status === "unsolvable" ? answer.result.witness : undefined;
  const idle = step ? "Solved!" : `Tap the ${lightNoun(model)}s to match your puzzle.`;
  return {
    model,
    cells: shown.cells,
    prompt: now
      ? `Step ${step} of ${presses.length.toLocaleString("en")} · ${pressInWords(model, now)}`
      : idle,
    isWon: step > presses.length,
    presses: answer?.solution && stepMarks(answer, step),
    marks: answer && witness && evidenceMarks(answer, witness),
    spotlight: now?.[0] ?? (answer && correctionsOf(answer)[0]?.cell),
    onLight: (cell, by) => {
      if (buttonsSitOnLights(model) && cell === now?.[0]) advance();
      else edit(withTurnedLight(shown, cell, by));
    },
    onDigit: (cell, digit) => {
      const state = digit - model.firstState;
      if (state >= 0 && state < model.states) edit(withCell(shown, cell, state));
    },
    onButton: now && ((button) => button === now[0] && advance()),
  };
}

interface Props {
  store: Store;
  tool: Tool;
  onTool: (tool: Tool) => void;
}

export function SolveMode({ store, tool, onTool }: Props) {
  const { session, edit, update } = store;
  const { model } = session;
  const search = useAnswer(model);
  const { answer, job } = search;
  const count = answer?.presses.length ?? 0;
  const step = count ? Math.min(session.step, count + 1) : 0;

  // Only a proven answer is the same each time, so a step of another one means nothing here.
  useLayoutEffect(() => {
    if (answer?.result.status === "solved" && session.step) update({ step: 0 });
  }, [answer]);

  const board = useMemo(
    () => (tool === "lights" ? answerBoard(store, answer, step) : ruleBoard(tool, model, edit)),
    [session, answer, tool],
  );
  const finishTool = () => {
    onTool("lights");
    reveal("board");
  };
  const onStep = (next: number) => {
    if (!answer) return;
    if (job.running) job.stop();
    onTool("lights");
    update({ step: next });
  };

  return (
    <Columns
      board={<Board {...board} />}
      controls={
        tool === "lights" ? (
          <BoardActions store={store} />
        ) : (
          <div class="row actions">
            <Button icon="undo" onClick={store.undo}>
              Undo
            </Button>
            <Button look="primary" icon="check" onClick={finishTool}>
              Done
            </Button>
          </div>
        )
      }
      lead={<AnswerCard search={search} step={step} onStep={onStep} onEdit={edit} />}
    >
      <RulesCard model={model} edit={edit} onTool={onTool} />
    </Columns>
  );
}
