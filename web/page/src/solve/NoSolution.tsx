import type { Cells } from "lightsout";
import { withCell, type Model } from "../puzzle/model";
import { counted, lightName, lightNoun, stateName } from "../puzzle/words";
import { Button } from "../ui/Button";
import { Paged } from "../ui/Paged";
import { argumentOf, correctionsOf } from "./evidence";
import type { Answer } from "./useAnswer";

interface Props {
  answer: Answer;
  witness: Cells;
  onEdit: (model: Model) => void;
}

function adviceOf({ model, repair, suspects }: Answer, count: number): string {
  const noun = lightNoun(model);
  if (suspects && count > 1) {
    return `One wrong ${noun} would explain it, and it could be any of these. Check them against your game.`;
  }
  const least = repair?.smallest ? "No smaller change does" : "A smaller change may exist";
  if (count > 1) return `Changing these ${count} ${noun}s together makes it solvable. ${least}.`;
  return `Changing this one ${noun} makes it solvable. Check it against your game.`;
}

function Corrections({ answer, onEdit }: Omit<Props, "witness">) {
  const { model, suspects } = answer;
  const corrections = correctionsOf(answer);
  if (corrections.length === 0) return null;
  const row = (index: number) => {
    const { cell = 0, state = 0 } = corrections[index] ?? {};
    const suspect = suspects?.[index];
    return (
      <li key={index}>
        <button
          type="button"
          class="step doubt"
          onClick={() => onEdit(withCell(model, cell, state))}
        >
          <i aria-hidden="true">?</i>
          <span>
            {lightName(model, cell)}: set to {stateName(model, state)}
          </span>
          {suspect && (
            <small>{`then ${suspect.isFewest ? "" : "at most "}${counted(suspect.count, "press", "presses")}`}</small>
          )}
        </button>
      </li>
    );
  };
  const changeAll = () => {
    const cells = [...model.cells];
    for (const { cell, state } of corrections) cells[cell] = state;
    onEdit({ ...model, cells });
  };
  return (
    <>
      <h3>Likely slips</h3>
      <p class="muted">{adviceOf(answer, corrections.length)}</p>
      <Paged noun="changes" count={corrections.length} size={8}>
        {(indexes) => (
          <ul class="steps single" aria-label="Likely slips">
            {indexes.map(row)}
          </ul>
        )}
      </Paged>
      {!suspects && corrections.length > 1 && <Button onClick={changeAll}>Change them all</Button>}
    </>
  );
}

export function NoSolution({ answer, witness, onEdit }: Props) {
  return (
    <>
      <p class="muted">
        Still tapping your puzzle in? Keep going. If it all matches, your game may have other rules.
      </p>
      <Corrections answer={answer} onEdit={onEdit} />
      <h3>Why it cannot be done</h3>
      <p class="muted">{argumentOf(answer.model, witness)}</p>
    </>
  );
}
