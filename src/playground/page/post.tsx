import type { JSX } from 'preact';
import { isPrivate, LOADING, type Attachment, type Message } from '../mock-discord/message.ts';
import { Controls } from './controls.tsx';
import { EmbedCard } from './embed.tsx';
import { Emoji } from './emoji.tsx';
import { Markdown } from './markdown.tsx';
import { formatTimestamp } from './time.ts';

function Download({ file: { filename, size, text } }: { file: Attachment }): JSX.Element {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  return (
    <div class="attachment">
      <Emoji name="📄" />
      <span>
        <a href={href} download={filename}>
          {filename}
        </a>
        <small>{(size / 1024).toFixed(2)} KB</small>
      </span>
    </div>
  );
}

interface Props {
  message: Message;
  /** The ids of the presses on it that are not answered yet. */
  waiting: string[];
  /** Why the last press on it failed. */
  failure: string | undefined;
  onPress: (customId: string, values?: string[]) => void;
  onDismiss: () => void;
}

export function Post({ message, waiting, failure, onPress, onDismiss }: Props): JSX.Element {
  const { user, name } = message.interaction_metadata ?? {};
  const { username } = message.author;
  return (
    <article class={isPrivate(message) ? 'post private' : 'post'} aria-busy={waiting.length > 0}>
      {user && name && (
        <div class="cause">
          <b>{user.global_name}</b> used <span class="mention">/{name}</span>
        </div>
      )}
      <header>
        <span class="avatar" aria-hidden>
          <Emoji name="🌱" />
        </span>
        <b>{username}</b>
        <span class="badge">APP</span>
        <small>{formatTimestamp(Date.parse(message.timestamp), 't')}</small>
      </header>
      {(message.flags & LOADING) !== 0 && <p class="thinking">{username} is thinking…</p>}
      {message.content && <Markdown text={message.content} />}
      {message.attachments.map((file) => (
        <Download file={file} />
      ))}
      {message.embeds.map((embed) => (
        <EmbedCard embed={embed} />
      ))}
      <Controls rows={message.components} waiting={waiting} onPress={onPress} />
      {failure && (
        <p class="failure" role="alert">
          This interaction failed<small>{failure}</small>
        </p>
      )}
      {isPrivate(message) && (
        <small>
          Only you can see this ·{' '}
          <button class="link" onClick={onDismiss}>
            Dismiss message
          </button>
        </small>
      )}
    </article>
  );
}
