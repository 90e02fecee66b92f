import { useMemo, useState } from "preact/hooks";
import { longestSide, mostCells } from "../puzzle/model";
import { Button } from "../ui/Button";
import { NumberField } from "../ui/fields";
import { ColourStep } from "./ColourStep";
import { CornerPicker } from "./CornerPicker";
import { StepHeading } from "./controls";
import type { Picture } from "./picture";
import { isConvex, type Grid } from "./reading/perspective";
import { centredGrid, useFoundGrid } from "./useFoundGrid";

export interface BoardProps {
  rows: number;
  columns: number;
  states: number;
  onBoard(board: number[][], states: number): void;
}

interface Props extends BoardProps {
  picture: Picture;
  onPickAnother(): void;
}

/** First the grid is placed on the picture, and then its colours are checked. */
export function PictureSteps({ picture, rows, columns, states, onBoard, onPickAnother }: Props) {
  const guess = useFoundGrid(picture);
  const found = guess && !fits(guess) ? null : guess;
  const centred = useMemo(
    () => centredGrid(picture, rows, Math.min(columns, longestBeside(rows))),
    [picture, rows, columns],
  );
  const [edited, setEdited] = useState<Grid>();
  const [confirmed, setConfirmed] = useState<Grid>();
  const [placing, setPlacing] = useState(true);
  const grid = edited ?? found ?? centred;
  const convex = isConvex(grid.corners);

  function confirm(event: Event): void {
    event.preventDefault();
    if (!convex) return;
    setEdited(grid);
    setConfirmed(grid);
    setPlacing(false);
  }

  return (
    <>
      {placing && (
        <form class="stack" onSubmit={confirm}>
          <StepHeading step={1}>Mark the grid</StepHeading>
          <p class="muted" role="status">
            {describe(found)}
          </p>
          <CornerPicker
            picture={picture}
            grid={grid}
            onChange={(corners) => setEdited({ ...grid, corners })}
          />
          {!convex && (
            <p class="notice" role="alert">
              The corners are crossed or too close. Move each one to its own corner of the grid.
            </p>
          )}
          <div class="shot-pair">
            <NumberField
              label="Rows"
              value={grid.rows}
              least={1}
              most={longestBeside(grid.columns)}
              onChange={(count) => setEdited({ ...grid, rows: count })}
            />
            <NumberField
              label="Columns"
              value={grid.columns}
              least={1}
              most={longestBeside(grid.rows)}
              onChange={(count) => setEdited({ ...grid, columns: count })}
            />
          </div>
          <div class="shot-actions">
            <Button onClick={onPickAnother}>New image</Button>
            <button class="button primary" aria-disabled={!convex}>
              Read the colours
            </button>
          </div>
        </form>
      )}
      {/* It stays while the user looks back, so that fixes last unless the grid changes. */}
      {confirmed && (
        <ColourStep
          key={JSON.stringify(confirmed)}
          shown={!placing}
          picture={picture}
          grid={confirmed}
          // A board of another size is another puzzle, which may have fewer states.
          leastStates={confirmed.rows === rows && confirmed.columns === columns ? states : 2}
          onBack={() => setPlacing(true)}
          onBoard={onBoard}
        />
      )}
    </>
  );
}

/** The longest side that the page takes, given the other side. */
function longestBeside(other: number): number {
  return Math.min(longestSide, Math.floor(mostCells / other));
}

function fits({ rows, columns }: Grid): boolean {
  return rows <= longestBeside(columns) && columns <= longestBeside(rows);
}

function describe(found: Grid | null | undefined): string {
  if (found === undefined) return "Looking for the grid…";
  if (found === null) return "No grid was found. Drag the corners onto it, and give its size.";
  return `Found a grid of ${found.rows} by ${found.columns}. Drag the corners if they are off.`;
}
