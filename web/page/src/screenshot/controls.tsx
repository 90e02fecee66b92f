import { useEffect, useRef } from "preact/hooks";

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
