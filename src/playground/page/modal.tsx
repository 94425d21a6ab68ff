import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input, Modal } from '../mock-discord/modal-limits.ts';
import { presetOf } from '../mock-discord/selects.ts';
import { Dialog } from './dialog.tsx';
import { Emojified } from './emoji.tsx';
import { Markdown, Reader } from './markdown.tsx';
import { optionsOf, PLACEHOLDER } from './select.tsx';

function Field({ input, label }: { input: Input; label: string }): JSX.Element {
  const { directory } = useContext(Reader);
  const name = input.custom_id;
  if (input.type === 23) {
    return <input type="checkbox" name={name} aria-label={label} defaultChecked={input.default} />;
  }
  const { required = true } = input;
  const common = { name, required, 'aria-label': label };
  if (input.type === 4) {
    const Tag = input.style === 1 ? 'input' : 'textarea';
    return (
      <Tag
        {...common}
        rows={input.style === 1 ? undefined : 4}
        minLength={input.min_length}
        maxLength={input.max_length}
        placeholder={input.placeholder ?? ''}
        defaultValue={input.value ?? ''}
      />
    );
  }
  if (input.type !== 21 && input.type !== 22) {
    const multiple = (input.max_values ?? 1) > 1;
    return (
      <select {...common} multiple={multiple}>
        {!multiple && <option value="">{input.placeholder ?? PLACEHOLDER}</option>}
        {optionsOf(input, directory).map(({ label: text, value }) => (
          // The attribute is only the first state. The property would undo a pick at each render.
          <option
            value={value}
            ref={(it) => {
              if (it) it.defaultSelected = presetOf(input).includes(value);
            }}
          >
            {text}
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

function entriesOf({ components }: Modal, form: HTMLFormElement): Record<string, string[]> {
  const data = new FormData(form);
  const names = components.flatMap((part) => (part.type === 18 ? part.component.custom_id : []));
  return Object.fromEntries(
    names.map((name) => [name, (data.getAll(name) as string[]).filter(Boolean)]),
  );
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
          onSubmit(entriesOf(modal, event.currentTarget));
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
