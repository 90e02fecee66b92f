import { useLayoutEffect, useState } from "preact/hooks";
import { sessionOf, type Store } from "../app/session";
import type { ImportInput } from "../engine/import-job";
import { useJob } from "../engine/useJob";
import { withBoardOf } from "../puzzle/edits";
import { modelOf } from "../puzzle/model";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CheckField, NumberField } from "../ui/fields";
import { Working } from "../ui/Working";

interface Props {
  store: Store;
  onDone: () => void;
  onClose: () => void;
}

export function ImportDialog({ store, onDone, onClose }: Props) {
  const { model, mode } = store.session;
  const [text, setText] = useState("");
  const [states, setStates] = useState(model.states);
  const [fromOne, setFromOne] = useState(model.firstState === 1);
  const [lit, setLit] = useState("");
  const [input, setInput] = useState<ImportInput>();
  const [fileError, setFileError] = useState<string>();
  const job = useJob("import", input);
  const error = fileError ?? job.error;

  const read = (content: ImportInput["content"], source: string) => {
    const first_state = Number(fromOne);
    const reading = { preset: model.preset, states, first_state, lit: lit.trim() || undefined };
    setFileError(undefined);
    setInput({ content, source, reading });
  };
  const readFile = async (picker: HTMLInputElement) => {
    const [file] = picker.files ?? [];
    try {
      if (file) read(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch {
      setFileError(`${file?.name} could not be opened.`);
    }
    // So that the same file can be picked again, once it is mended.
    picker.value = "";
  };

  useLayoutEffect(() => {
    if (!job.value) return;
    const { puzzle, hasRules, notes } = job.value;
    const found = modelOf(puzzle);
    onClose();
    if (hasRules) store.open(sessionOf(found));
    else if (!store.edit(withBoardOf(model, found))) return;
    if (mode === "play") store.update({ mode: "solve" });
    const what = hasRules ? "the puzzle and its rules" : "the lights. Check that the rules fit";
    store.say({ text: [`Imported ${what}.`, ...notes.slice(0, 3)].join(" ") });
    onDone();
  }, [job.value]);

  return (
    <Dialog title="Import a puzzle" onClose={onClose}>
      <label class="field">
        <span>A text board, a JSON puzzle or a Flip game ID</span>
        <textarea
          rows={6}
          spellcheck={false}
          autofocus
          placeholder={"01010\n11011\n01010"}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <details open={Boolean(job.error?.includes("“"))}>
        <summary>How to read a text board</summary>
        <div class="pair">
          <NumberField label="States" value={states} least={2} most={255} onChange={setStates} />
          <label class="field">
            <span>Symbols for on</span>
            <input type="text" value={lit} onInput={(event) => setLit(event.currentTarget.value)} />
          </label>
          <CheckField label="Number from 1" value={fromOne} onChange={setFromOne} />
        </div>
      </details>
      <Working job={{ ...job, error: error && `Nothing was imported: ${error}` }}>Reading…</Working>
      <div class="row">
        <Button look="primary" onClick={text.trim() !== "" && (() => read(text, "the text"))}>
          Import
        </Button>
        <label class="button file">
          Open a file
          <input type="file" onChange={(event) => readFile(event.currentTarget)} />
        </label>
      </div>
    </Dialog>
  );
}
