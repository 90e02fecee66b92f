import type { Solution } from "lightsout";
import type { Model } from "../puzzle/model";
import { buttonName, counted, lightNoun, pressInWords } from "../puzzle/words";
import { stateName, timesInSigns } from "../puzzle/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { Stepper } from "../ui/Stepper";
import { Working } from "../ui/Working";
import { NoSolution } from "./NoSolution";
import type { Answer, Search } from "./useAnswer";

interface Props {
  search: Search;
  step: number;
  onStep: (step: number) => void;
  onEdit: (model: Model) => void;
}

function Headline({ search: { steady, job } }: { search: Search }) {
  const solution = steady?.solution;
  if (steady?.result.status === "unsolvable") return <h2>No solution</h2>;
  if (!solution) return <h2>{job.running ? "Solving…" : "Stopped before an answer"}</h2>;
  if (solution.count === 0) return <h2>Already solved</h2>;
  return (
    <>
      <h2>{counted(solution.count, "press", "presses")}</h2>
      {solution.status === "optimal" ? (
        <span class="tag proven">
          <Icon name="check" /> Proven fewest
        </span>
      ) : (
        <span class="tag unproven">Not proven fewest</span>
      )}
    </>
  );
}

function summaryOf(model: Model, solution: Solution): string {
  const noun = lightNoun(model);
  if (solution.count === 0) return `Tap the ${noun}s until they look like your puzzle.`;
  const ending =
    solution.goal_state === undefined
      ? ""
      : ` All ${noun}s end ${model.states > 2 ? "on " : ""}${stateName(model, solution.goal_state - model.firstState)}.`;
  const bound =
    solution.status === "optimal"
      ? ""
      : ` It works, but a shorter answer may exist. None has fewer than ${solution.lower_bound.toLocaleString("en")}.`;
  return `Press them in your game, in any order.${ending}${bound}`;
}

function Steps({ answer, step, onStep }: { answer: Answer } & Pick<Props, "step" | "onStep">) {
  const { model, presses } = answer;
  const row = (index: number) => {
    const [button = 0, times = 1] = presses[index] ?? [];
    return (
      <li key={index}>
        <button
          type="button"
          class={index + 1 < step ? "step done" : "step"}
          aria-current={index + 1 === step ? "step" : undefined}
          onClick={() => onStep(index + 1)}
        >
          <span class="visually-hidden">{`Step ${index + 1}: ${pressInWords(model, [button, times])}`}</span>
          <i aria-hidden="true">{index + 1}</i>
          <span aria-hidden="true">{buttonName(model, button)}</span>
          {model.states > 2 && <b aria-hidden="true">{timesInSigns(model, times)}</b>}
        </button>
      </li>
    );
  };
  return (
    <>
      <Stepper step={step} count={presses.length} start="Step through" onStep={onStep} />
      <Paged noun="steps" count={presses.length} size={16} follow={Math.max(0, step - 1)}>
        {(indexes) => (
          <ol class="steps" aria-label="Steps">
            {indexes.map(row)}
          </ol>
        )}
      </Paged>
    </>
  );
}

export function AnswerCard({ search, step, onStep, onEdit }: Props) {
  const { job, steady } = search;
  const isOpen = !steady || steady.result.status === "solved";
  const task = steady?.solution
    ? "Looking for fewer presses…"
    : steady
      ? "Looking for the likely slip…"
      : "Looking for a solution…";
  return (
    <section class="card stack" aria-label="Answer" aria-busy={job.running && !job.slow}>
      <div class="headline" role="status">
        <Headline search={search} />
      </div>
      {steady?.solution && <p class="muted">{summaryOf(steady.model, steady.solution)}</p>}
      <Working job={job}>{task}</Working>
      {isOpen && !job.running && step === 0 && (
        <Button onClick={search.goOn}>{steady ? "Search longer" : "Try again"}</Button>
      )}
      {steady?.result.status === "unsolvable" && job.wasStopped && !steady.repair && (
        <Button onClick={search.goOn}>Look for the likely slip</Button>
      )}
      {steady && steady.presses.length > 0 && <Steps answer={steady} step={step} onStep={onStep} />}
      {steady?.result.status === "unsolvable" && (
        <NoSolution answer={steady} witness={steady.result.witness} onEdit={onEdit} />
      )}
    </section>
  );
}
