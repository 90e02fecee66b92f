import type { Press, Solution } from "lightsout";
import { useMemo, useState } from "preact/hooks";
import type { Finding } from "../engine/solve-job";
import { useJob, useSteady, type Job } from "../engine/useJob";
import { puzzleOf, type Model } from "../puzzle/model";
import { pressList } from "../puzzle/presses";

export interface Answer extends Finding {
  /** The puzzle that this answers. */
  model: Model;
  solution?: Solution;
  presses: Press[];
}

export interface Search {
  job: Job<Finding>;
  answer?: Answer;
  /** For words: see `useSteady`. */
  steady?: Answer;
  /** Searches again, and without a limit where there is an answer to improve. */
  goOn: () => void;
}

export function useAnswer(model: Model | undefined): Search {
  const [retry, setRetry] = useState<{ model?: Model; improve?: Solution }>();
  const input = useMemo(
    () =>
      model && {
        puzzle: puzzleOf(model),
        improve: retry?.model === model ? retry.improve : undefined,
      },
    [model, retry],
  );
  const job = useJob("solve", input);
  const answer = useMemo(() => {
    const finding = job.value ?? (input?.improve && { result: input.improve });
    if (!model || !finding) return undefined;
    const solution = "presses" in finding.result ? finding.result : undefined;
    return { ...finding, model, solution, presses: solution ? pressList(solution.presses) : [] };
  }, [job.value, input]);

  const goOn = () => setRetry({ model, improve: answer?.solution });
  return { job, answer, steady: useSteady(answer, job), goOn };
}
