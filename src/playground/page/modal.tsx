import type { JSX } from 'preact';
import type { Input, Modal } from '../mock-discord/limits.ts';
import { Dialog } from './dialog.tsx';
import { Emojified } from './emoji.tsx';
import { Markdown } from './markdown.tsx';

function Field({ input, label }: { input: Input; label: string }): JSX.Element {
  const { custom_id: name, required = true } = input;
  const common = { name, required, 'aria-label': label };
  if (input.type === 23) return <input type="checkbox" {...common} required={false} />;
  if (input.type === 4) {
    const Tag = input.style === 1 ? 'input' : 'textarea';
    return (
      <Tag
        {...common}
        maxLength={input.max_length}
        placeholder={input.placeholder ?? ''}
        defaultValue={input.value ?? ''}
      />
    );
  }
  if (input.type === 3) {
    return (
      <select {...common}>
        <option value="">{input.placeholder ?? 'Make a selection'}</option>
        {input.options.map((it) => (
          <option value={it.value} selected={it.default}>
            {it.label}
          </option>
        ))}
      </select>
    );
  }
  const kind = input.type === 21 ? { type: 'radio', required } : { type: 'checkbox' };
  return (
    <>
      {input.options.map((it) => (
        <label class="choice">
          <input {...kind} name={name} value={it.value} defaultChecked={it.default} />
          <span>
            <b>{it.label}</b> {it.description && <small>{it.description}</small>}
          </span>
        </label>
      ))}
    </>
  );
}

function entriesOf(form: HTMLFormElement): Record<string, string[]> {
  const entries: Record<string, string[]> = {};
  new FormData(form).forEach((value, name) => {
    if (typeof value === 'string' && value !== '') (entries[name] ??= []).push(value);
  });
  return entries;
}

interface Props {
  modal: Modal;
  onSubmit: (entries: Record<string, string[]>) => void;
  onClose: () => void;
}

export function ModalForm({ modal, onSubmit, onClose }: Props): JSX.Element {
  return (
    <Dialog kind="modal" label={modal.title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(entriesOf(event.currentTarget));
        }}
      >
        <h2>
          <Emojified text={modal.title} />
        </h2>
        <div class="parts">
          {modal.components.map((part) =>
            part.type === 10 ? (
              <Markdown text={part.content} />
            ) : (
              <fieldset>
                <legend>{part.label}</legend>
                {part.description && <small>{part.description}</small>}
                <Field input={part.component} label={part.label} />
              </fieldset>
            ),
          )}
        </div>
        <footer>
          <button type="button" class="button secondary" onClick={onClose}>
            Cancel
          </button>
          <button class="button primary">Submit</button>
        </footer>
      </form>
    </Dialog>
  );
}
