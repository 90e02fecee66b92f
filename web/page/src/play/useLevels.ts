import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../app/session";
import type { JobInput } from "../engine/jobs";
import { useJob } from "../engine/useJob";
import { flatten, puzzleOf } from "../puzzle/model";

const firstPar = 3;

/** Makes levels under the session's rules: on request, and whenever the session has none. */
export function useLevels({ session: { model, level }, update }: Store) {
  const [par, setPar] = useState(firstPar);
  const [order, setOrder] = useState<JobInput<"generate">>();
  const job = useJob("generate", order);
  const make = (wanted: number) => setOrder({ puzzle: puzzleOf(model), par: wanted });

  useLayoutEffect(() => (level ? setOrder(undefined) : make(firstPar)), [model, level]);
  useLayoutEffect(() => {
    const made = job.value?.levels[0];
    if (made) update({ level: flatten(made.board, model.firstState), moves: [] });
    // Small puzzles have no level as hard as the first.
    else if (job.value?.status === "impossible" && !level && order?.par === firstPar) make(1);
  }, [job.value]);

  const refusal = {
    done: undefined,
    impossible: `No board under these rules needs exactly ${order?.par} presses. Try a lower par.`,
    stopped: `No level of par ${order?.par} was found in time. Try a lower par.`,
  }[job.value?.status ?? "done"];
  return { par, setPar, make, job, refusal };
}
