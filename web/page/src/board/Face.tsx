// A light's picture, in a square from -50 to 50.

import type { Cell, LightShape } from "lightsout";
import { cssColourOf } from "./colours";
import type { Mark } from "./marks";

export function Outline(props: { shape: LightShape; class: string; scale?: number }) {
  const transform = props.scale ? `scale(${props.scale})` : undefined;
  const common = { class: props.class, transform };
  if (props.shape === "square")
    return <rect {...common} x={-45} y={-45} width={90} height={90} rx={20} />;
  if (props.shape !== "hexagon") return <circle {...common} r={45} />;
  return (
    <path
      {...common}
      d="M-7-49q7-4 14 0l32 18.5q7 4 7 12v37q0 8-7 12L7 49q-7 4-14 0l-32-18.5q-7-4-7-12v-37q0-8 7-12z"
    />
  );
}

function Dial({ state, states }: { state: number; states: number }) {
  const ticks = Array.from({ length: states <= 24 ? states : 0 }, (_, tick) => tick / states);
  return (
    <>
      {ticks.map((turn) => (
        <path key={turn} class="tick" d="M0-39v5" transform={`rotate(${360 * turn})`} />
      ))}
      <path class="needle" d="M0-42l11 21h-22z" transform={`rotate(${(360 * state) / states})`} />
      <circle class="knob" r={25} />
    </>
  );
}

function Badge(props: { class: string; x: number; y: number; text: string; scale?: number }) {
  const width = Math.max(32, 12 + 13 * props.text.length);
  const x = props.x - (Math.sign(props.x) * (width - 32)) / 2;
  return (
    <g
      class={`badge ${props.class}`}
      transform={`translate(${x} ${props.y}) scale(${props.scale ?? 1})`}
    >
      <rect x={-width / 2} y={-16} width={width} height={32} rx={16} />
      <text>{props.text}</text>
    </g>
  );
}

function PressMark({
  mark,
  shape,
  isCrowded,
}: {
  mark: Mark;
  shape: LightShape;
  isCrowded: boolean;
}) {
  return (
    <g class={`mark ${mark.kind}`}>
      {(shape === "dial" || mark.kind === "now") && <Outline shape={shape} class="rim" />}
      {isCrowded ? (
        <Badge class="times" x={25} y={-31} scale={1.1} text={mark.text ?? "×1"} />
      ) : (
        <>
          <circle class="disc" r={25} />
          <circle class="ring" r={20} />
          {mark.text ? <text>{mark.text}</text> : <circle class="dot" r={7} />}
        </>
      )}
    </g>
  );
}

function LightMark({ mark, shape }: { mark: Mark; shape: LightShape }) {
  if (mark.kind === "witness") {
    if (mark.text) return <Badge class="weight" x={-27} y={-31} scale={0.85} text={mark.text} />;
    return <path class="mark witness" d="M0-15L15 0 0 15-15 0z" />;
  }
  return (
    <g class={`mark ${mark.kind}`}>
      <Outline shape={shape} class="rim" />
      {mark.kind === "suspect" && <Badge class="doubt" x={32} y={-32} text="?" />}
    </g>
  );
}

export interface FaceProps {
  shape: LightShape;
  state: Cell;
  states: number;
  /** Written on the light. */
  text?: string;
  /** Written faintly, where there is no text. */
  hint?: string;
  /** Its goal, where each light has its own. */
  goal?: { state: Cell; text?: string };
  locked?: boolean;
  press?: Mark;
  marks?: (Mark | undefined)[];
}

export function Face({ shape, state, states, text, hint, goal, locked, press, marks }: FaceProps) {
  const tone = state === null ? "none" : state ? "lit" : "unlit";
  return (
    <svg
      class={`face ${tone} ${shape}`}
      style={{ "--colour": cssColourOf(state ?? 0) }}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <Outline shape={shape} class="body" />
      {state !== null && <Outline shape={shape} class="sheen" />}
      {shape === "dial" && state !== null && <Dial state={state} states={states} />}
      {text && <text class={text.length > 2 ? "value long" : "value"}>{text}</text>}
      {hint && <text class="hint">{hint}</text>}
      {goal && (
        <Badge
          class={goal.state ? "goal lit" : "goal"}
          x={-29}
          y={29}
          scale={goal.text ? 0.9 : 0.65}
          text={goal.text ?? ""}
        />
      )}
      {locked && (
        <g class="lock" transform="translate(28 28)">
          <circle r={17} />
          <path d="M-7-1h14v9h-14zM-4.5-1v-3a4.5 4.5 0 019 0v3" />
        </g>
      )}
      {marks?.map((mark) => mark && <LightMark key={mark.kind} mark={mark} shape={shape} />)}
      {press && <PressMark mark={press} shape={shape} isCrowded={Boolean(text)} />}
    </svg>
  );
}

/** The gradients that all lights share. It is rendered once. */
export function FacePaints() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <radialGradient id="glow" cy="42%" r="62%">
        <stop offset="0" stop-color="#fffbe8" stop-opacity="0.8" />
        <stop offset="0.55" stop-color="#fff3c9" stop-opacity="0.2" />
        <stop offset="1" stop-color="#e06a00" stop-opacity="0.14" />
      </radialGradient>
      <linearGradient id="matte" x2="0" y2="1">
        <stop offset="0" stop-color="#fff" stop-opacity="0.06" />
        <stop offset="1" stop-color="#000" stop-opacity="0.12" />
      </linearGradient>
    </svg>
  );
}
