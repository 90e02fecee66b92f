import type { Chase, ChaseTable, Press } from "lightsout";
import type { Model } from "../puzzle/model";
import { signed, timesInSigns } from "../puzzle/words";
import { sharedLine } from "./narration";
import { Sketch } from "./Sketch";
import { Table } from "./Table";

const longestStrip = 12;

function Strip({ excess, states }: { excess: number[]; states: number }) {
  return (
    <span class="strip" role="img" aria-label={excess.join(" ")}>
      {excess.map((amount, at) => (
        <i key={at} class={amount ? "lit" : ""}>
          {states > 2 && amount}
        </i>
      ))}
    </span>
  );
}

function usageOf({ lines, complete, independent }: ChaseTable): string {
  if (lines.length === 0) return "None is needed: one chase solves every board that can be solved.";
  if (complete)
    return "After a chase, find what is left, press what the table says, and chase again.";
  return independent
    ? "After a chase, take the line for each light that is still wrong, and chase again."
    : "After a chase, take the line for the first wrong light, chase again, and repeat.";
}

export function ChaseCard(props: { model: Model; table: ChaseTable; chase?: Chase }) {
  const { model, table, chase } = props;
  const first = sharedLine(model, table, table.starters);
  const last = sharedLine(model, table, table.last_lights);
  const yours = table.lines.findIndex(({ leftover }) => `${leftover}` === `${chase?.leftover}`);
  const differs = yours >= 0 && `${table.lines[yours]?.presses}` !== `${chase?.fix}`;

  /** Within one row or column, a number names a light. */
  const numbered = (items: Press[], amount: (by: number) => string) =>
    items
      .map(([cell, by]) => {
        const place =
          1 + (table.by_columns ? Math.floor(cell / model.columns) : cell % model.columns);
        return by === 1 ? place : `${place} (${amount(by)})`;
      })
      .join(", ");
  const left = (excess: number[]) => {
    const wrong = excess.flatMap((by, at): Press[] =>
      by ? [[table.last_lights[at] ?? 0, by]] : [],
    );
    if (!last) return <Sketch model={model} of="lights" items={wrong} />;
    if (excess.length > longestStrip) return numbered(wrong, signed);
    return <Strip excess={excess} states={model.states} />;
  };
  const cells = (line: number) => {
    const { leftover = [], presses = [] } = table.lines[line] ?? {};
    return [
      left(leftover),
      <>
        {first ? (
          numbered(presses, (by) => timesInSigns(model, by))
        ) : (
          <Sketch model={model} of="presses" items={presses} />
        )}{" "}
        {line === yours && <span class="tag proven">Yours</span>}
      </>,
    ];
  };

  return (
    <section class="card stack" aria-label="The chase table">
      <h2>The table</h2>
      <p class="muted">
        {usageOf(table)}
        {model.states > 2 && " What is left is how far each light is past its goal."}
        {differs && " The table gives one way, and the lesson takes another."}
      </p>
      {table.lines.length > 0 && (
        <Table
          heads={[last ? `Left in ${last}` : "Left", first ? `Press in ${first}` : "Press"]}
          count={table.lines.length}
          current={yours}
          cells={cells}
        />
      )}
    </section>
  );
}
