import { useEffect, useRef, useState } from "preact/hooks";

/** Takes the focus when it appears, so that a screen reader starts each step from its top. */
export function StepHeading({ step, children }: { step: number; children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <h3 ref={heading} class="shot-step" tabIndex={-1}>
      <span>{step} of 2</span> {children}
    </h3>
  );
}

interface CountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A whole number. A bad one stays in the field, where the browser refuses the form and says why. */
export function CountField({ label, value, least, most, onChange }: CountProps) {
  const [draft, setDraft] = useState<{ text: string; over: number }>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        required
        min={least}
        max={most}
        value={draft?.over === value ? draft.text : value}
        onInput={({ currentTarget: input }) => {
          const valid = input.validity.valid;
          setDraft({ text: input.value, over: valid ? input.valueAsNumber : value });
          if (valid) onChange(input.valueAsNumber);
        }}
      />
    </label>
  );
}

export const ARROWS: Record<string, { x: number; y: number } | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function stateName(state: number, states: number): string {
  if (states === 2) return state === 0 ? "Off" : "On";
  return state === 0 ? "0 (off)" : String(state);
}
