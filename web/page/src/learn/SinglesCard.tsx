import type { Explanation } from "lightsout";
import type { Model } from "../puzzle/model";
import { Sketch } from "./Sketch";
import { Table } from "./Table";

export function SinglesCard(props: { model: Model; singles: NonNullable<Explanation["singles"]> }) {
  const { model, singles } = props;
  const cells = (line: number) => {
    const { light = 0, amount = 1, presses = [] } = singles[line] ?? {};
    return [
      <Sketch model={model} of="lights" items={[[light, amount]]} />,
      <Sketch model={model} of="presses" items={presses} />,
    ];
  };
  return (
    <section class="card stack" aria-label="Single lights">
      <h2>Change just one</h2>
      <p class="muted">
        Each of these sets of presses changes one light and leaves the rest alone.
      </p>
      <Table heads={["To change", "Press"]} count={singles.length} cells={cells} />
    </section>
  );
}
