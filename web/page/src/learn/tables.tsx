import type { Chase, ChaseTable, Explanation, Press } from "lightsout";
import type { Model } from "../puzzle/model";
import { buttonName, capitalized, lightName, signed, timesInSigns } from "../puzzle/words";
import { Paged } from "../ui/Paged";
import { sharedLine } from "./narration";

const mostDrawn = 12;

function pressesInWords(model: Model, presses: Press[], nameOf: (button: number) => string) {
  const times = (count: number) => (model.states > 2 ? ` ${timesInSigns(model, count)}` : "");
  return presses.map(([button, count]) => nameOf(button) + times(count));
}

function Leftover({ model, excess }: { model: Model; excess: number[] }) {
  if (excess.length > mostDrawn) return <code>{excess.join(model.states > 10 ? " " : "")}</code>;
  return (
    <span class="strip" role="img" aria-label={excess.join(" ")}>
      {excess.map((amount, at) => (
        <i key={at} class={amount ? "lit" : ""}>
          {model.states > 2 && amount}
        </i>
      ))}
    </span>
  );
}

export function ChaseCard(props: { model: Model; table: ChaseTable; chase?: Chase }) {
  const { model, table, chase } = props;
  const first = sharedLine(model, table, table.starters);
  const last = sharedLine(model, table, table.last_lights);
  const along = (cell: number) =>
    String((table.by_columns ? Math.floor(cell / model.columns) : cell % model.columns) + 1);
  const yours = table.lines.findIndex(({ leftover }) => `${leftover}` === `${chase?.leftover}`);
  const differs = yours >= 0 && `${table.lines[yours]?.presses}` !== `${chase?.fix}`;
  const row = (index: number) => {
    const { leftover = [], presses = [] } = table.lines[index] ?? {};
    const words = pressesInWords(model, presses, first ? along : (at) => buttonName(model, at));
    return (
      <tr key={index} aria-current={index === yours}>
        <td>
          <Leftover model={model} excess={leftover} />
        </td>
        <td>
          {words.join(first ? ", " : "; ")}{" "}
          {index === yours && <span class="tag proven">Yours</span>}
        </td>
      </tr>
    );
  };
  return (
    <section class="card stack" aria-label="The chase table">
      <h2>The table</h2>
      <p class="muted">
        {table.lines.length === 0
          ? "None is needed: one chase solves every board that can be solved."
          : table.complete
            ? "After a chase, find what is left, press what the table says, and chase again."
            : table.independent
              ? "After a chase, take the line for each light that is still wrong, and chase again."
              : "After a chase, take the line for the first wrong light, chase again, and repeat."}
        {model.states > 2 && " A number is how far a light is past its goal."}
        {differs && " The table gives one way; the lesson takes another, with the fewest presses."}
        {!last &&
          table.last_lights.length <= mostDrawn &&
          ` The last lights are: ${table.last_lights.map((at) => lightName(model, at)).join("; ")}.`}
      </p>
      {table.lines.length > 0 && (
        <Paged noun="lines" count={table.lines.length} size={8} follow={yours}>
          {(indexes) => (
            <table>
              <thead>
                <tr>
                  <th scope="col">{last ? `Left in ${last}` : "Left in the last lights"}</th>
                  <th scope="col">{capitalized(first ? `press in ${first}` : "press")}</th>
                </tr>
              </thead>
              <tbody>{indexes.map(row)}</tbody>
            </table>
          )}
        </Paged>
      )}
    </section>
  );
}

export function SinglesCard(props: { model: Model; singles: NonNullable<Explanation["singles"]> }) {
  const { model, singles } = props;
  const row = (index: number) => {
    const { light = 0, amount = 1, presses = [] } = singles[index] ?? {};
    return (
      <tr key={index}>
        <td>
          {lightName(model, light)} {model.states > 2 && signed(amount)}
        </td>
        <td>{pressesInWords(model, presses, (at) => buttonName(model, at)).join("; ")}</td>
      </tr>
    );
  };
  return (
    <section class="card stack" aria-label="Single lights">
      <h2>Change just one</h2>
      <Paged noun="lines" count={singles.length} size={6}>
        {(indexes) => (
          <table>
            <thead>
              <tr>
                <th scope="col">To change</th>
                <th scope="col">Press</th>
              </tr>
            </thead>
            <tbody>{indexes.map(row)}</tbody>
          </table>
        )}
      </Paged>
    </section>
  );
}
