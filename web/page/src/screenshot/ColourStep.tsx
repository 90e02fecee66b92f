import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { NumberField } from "../ui/fields";
import { CellFixer } from "./CellFixer";
import { StepHeading, stateName } from "./controls";
import type { Picture } from "./picture";
import { colourName } from "./reading/colourName";
import { MOST_GROUPS } from "./reading/groups";
import type { Grid } from "./reading/perspective";
import { groupCells, readCells, type Group } from "./reading/read";

interface Props {
  shown: boolean;
  picture: Picture;
  grid: Grid;
  leastStates: number;
  onBack(): void;
  onBoard(board: number[][], states: number): void;
}

/** The user says which colour is which state, and fixes single cells. */
export function ColourStep({ shown, picture, grid, leastStates, onBack, onBoard }: Props) {
  const reading = useMemo(() => readCells(picture.pixels, grid), [picture, grid]);
  const [count, setCount] = useState(reading.likelyCount);
  const [states, setStates] = useState(Math.max(leastStates, count));
  const { groups, unsure } = useMemo(() => groupCells(reading, count), [reading, count]);
  const [chosen, setChosen] = useState<number[]>();
  const [fixes, setFixes] = useState<ReadonlyMap<number, number>>(new Map());
  if (!shown) return null;

  const allowed = (state: number): number => Math.min(state, states - 1);
  const groupStates = (chosen ?? groups.map((group) => group.likelyState)).map(allowed);
  const cells = new Array<number>(grid.rows * grid.columns).fill(0);
  groups.forEach((group, index) => {
    for (const cell of group.cells)
      cells[cell] = allowed(fixes.get(cell) ?? groupStates[index] ?? 0);
  });
  const toCheck = new Set([...unsure].filter((cell) => !fixes.has(cell)));

  function changeColours(colours: number): void {
    if (colours !== count) setChosen(undefined);
    setCount(colours);
  }

  function changeStates(wanted: number): void {
    setStates(wanted);
    // With more colours than states, the closest colours are the likeliest to be one state.
    changeColours(Math.min(wanted, Math.max(reading.likelyCount, count)));
  }

  function shift(): void {
    const next = (state: number): number => (allowed(state) + 1) % states;
    setChosen(groupStates.map(next));
    setFixes(new Map([...fixes].map(([cell, state]) => [cell, next(state)])));
  }

  function finish(event: Event): void {
    event.preventDefault();
    const { rows, columns } = grid;
    const row = (index: number): number[] => cells.slice(index * columns, (index + 1) * columns);
    onBoard(
      Array.from({ length: rows }, (_, index) => row(index)),
      states,
    );
  }

  return (
    <form class="stack" onSubmit={finish}>
      <StepHeading step={2}>Check the colours</StepHeading>
      <div class="shot-review">
        <div class="stack">
          <ul class="shot-groups" aria-label="Colours">
            {groups.map((group, index) => (
              <GroupRow
                key={index}
                group={group}
                state={groupStates[index] ?? 0}
                states={states}
                onState={(state) =>
                  setChosen(groupStates.map((old, i) => (i === index ? state : old)))
                }
              />
            ))}
          </ul>
          <Button onClick={shift}>
            {states === 2 ? "Swap on and off" : "Shift every state by one"}
          </Button>
        </div>
        <CellFixer
          picture={picture}
          grid={grid}
          cells={cells}
          states={states}
          unsure={toCheck}
          onFix={(cell, state) => setFixes(new Map(fixes).set(cell, state))}
        />
        <div class="shot-pair">
          <NumberField
            label="States"
            value={states}
            least={2}
            most={Math.max(MOST_GROUPS, leastStates)}
            onChange={changeStates}
          />
          <NumberField
            label="Colours"
            value={count}
            least={1}
            most={reading.groupings.length}
            onChange={changeColours}
          />
        </div>
      </div>
      <div class="shot-actions">
        <Button onClick={onBack}>Back</Button>
        <button class="button primary">Use this board</button>
      </div>
    </form>
  );
}

interface GroupProps {
  group: Group;
  state: number;
  states: number;
  onState(state: number): void;
}

function GroupRow({ group: { colour, cells }, state, states, onState }: GroupProps) {
  const name = colourName(colour);
  const size = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
  return (
    <li>
      <span
        class="shot-swatch"
        style={{ background: `rgb(${colour.map(Math.round).join(" ")})` }}
      />
      <span>
        {name} <small class="muted">{size}</small>
      </span>
      <select
        aria-label={`State of ${name}, ${size}`}
        value={state}
        onChange={({ currentTarget }) => onState(Number(currentTarget.value))}
      >
        {Array.from({ length: states }, (_, option) => (
          <option key={option} value={option}>
            {stateName(option, states)}
          </option>
        ))}
      </select>
    </li>
  );
}
