import type { Cell } from "lightsout";
import type { ComponentChildren } from "preact";
import { buttonCount, buttonsSitOnLights, type Model } from "../puzzle/model";
import { buttonName, hasNumbers, lightName, stateName } from "../puzzle/words";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { faceCaptions, layoutOf } from "./layout";
import { Lights, type LightLook } from "./Lights";
import type { Marks } from "./marks";

export interface BoardProps {
  model: Model;
  /** The states to show, where they are not the model's. */
  cells?: Cell[];
  /** `holes` shows the holes too, and `goal` takes `cells` for goals. */
  view?: "holes" | "goal";
  /** By button. */
  presses?: Marks;
  /** Each by light. */
  marks?: Marks[];
  /** A light, or a button, to bring into view. */
  spotlight?: number;
  onLight: (cell: number, by: number) => void;
  onDigit?: (cell: number, digit: number) => void;
  /** For buttons that do not sit on lights. */
  onButton?: (button: number, by: number) => void;
  /** A line above the lights. */
  prompt: ComponentChildren;
  isWon?: boolean;
}

function lookOf(props: BoardProps, cell: number): LightLook {
  const { model, cells = model.cells, view } = props;
  const name = lightName(model, cell);
  if (model.cells[cell] === null) return { state: null, states: 2, label: `${name}: hole` };
  const state = cells[cell] ?? null;
  const hasButton = buttonsSitOnLights(model);
  const press = hasButton ? props.presses?.get(cell) : undefined;
  const locked = hasButton && Boolean(model.locked?.[cell]);
  const marks = props.marks?.map((layer) => layer.get(cell)) ?? [];
  const goal = Array.isArray(model.goal) && view !== "goal" ? model.goal[cell] : undefined;
  const written = (value: Cell) =>
    value === null ? "?" : hasNumbers(model) ? stateName(model, value) : undefined;
  const words = [
    stateName(model, state),
    goal !== undefined && `goal ${stateName(model, goal)}`,
    locked && "locked",
    ...[press, ...marks].map((mark) => mark?.words),
  ];
  return {
    ...{ state, press, locked, marks },
    states: model.states,
    text: written(state),
    goal: goal === undefined ? undefined : { state: goal, text: written(goal) },
    label: `${name}: ${words.filter(Boolean).join(", ")}`,
  };
}

function LooseButtons({ model, presses, spotlight, onButton }: BoardProps) {
  const loose = (button: number) => {
    const mark = presses?.get(button);
    const locked = model.locked?.[button] === 1;

    return (
      <button
        key={button}
        type="button"
        class={`loose ${mark?.kind ?? ""}`}
        aria-disabled={!onButton}
        onClick={(event) => onButton?.(button, event.shiftKey ? -1 : 1)}
      >
        {locked && <Icon name="lock" />}
        <span>{buttonName(model, button)}</span>
        {mark && <b aria-hidden="true">{model.states > 2 ? mark.text : "×1"}</b>}
        <span class="visually-hidden">{locked ? "locked" : mark?.words}</span>
      </button>
    );
  };
  return (
    <Paged noun="buttons" count={buttonCount(model)} size={24} follow={spotlight}>
      {(buttons) => (
        <div class="loose-buttons" role="group" aria-label="Buttons">
          {buttons.map(loose)}
        </div>
      )}
    </Paged>
  );
}

export function Board(props: BoardProps) {
  const { model, cells = model.cells, view, presses, marks } = props;
  const whole = layoutOf(model);
  const places = whole.places.filter(({ cell }) => view === "holes" || model.cells[cell] !== null);
  const hasButtons = buttonsSitOnLights(model);
  const glance = (cell: number) => ({
    state: cells[cell] ?? null,
    isMarked: Boolean((hasButtons && presses?.has(cell)) || marks?.some((by) => by.has(cell))),
  });
  return (
    <div class={props.isWon ? "slab won" : "slab"} id="board">
      <p class="prompt" aria-live="polite">
        {props.prompt}
      </p>
      <Lights
        label={view === "goal" ? "Goal" : "Board"}
        layout={{ ...whole, places }}
        captions={faceCaptions(model, whole)}
        look={(cell) => lookOf(props, cell)}
        glance={glance}
        spotlight={hasButtons || !presses ? props.spotlight : undefined}
        onTap={props.onLight}
        onDigit={props.onDigit}
      />
      {!hasButtons && <LooseButtons {...props} />}
    </div>
  );
}
