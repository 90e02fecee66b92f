import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  hideLabel?: boolean;
  look?: "segments" | "tiles";
  value: Value | undefined;
  options: readonly (readonly [value: Value, face: ComponentChildren])[];
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn side by side. */
export function Choice<Value extends string | number>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLabel ? "visually-hidden" : ""}>{props.label}</legend>
      <div class={props.look ?? "segments"}>
        {props.options.map(([value, face]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{face}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
