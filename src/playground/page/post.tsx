import type { JSX } from 'preact';
import type { Attachment } from '../mock-discord/attachments.ts';
import { isPrivate, LOADING, type Message } from '../mock-discord/message.ts';
import { Controls } from './controls.tsx';
import { addressOf, EmbedCard } from './embed.tsx';
import { Emoji } from './emoji.tsx';
import { Markdown } from './markdown.tsx';
import { formatTimestamp } from './time.ts';

function AttachedFile({ file }: { file: Attachment }): JSX.Element {
  const { filename, size, content_type, description } = file;
  const href = addressOf(file);
  if (content_type === 'image/png') return <img class="picture" src={href} alt={description} />;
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
  /** It notified the reader. */
  pinged: boolean;
  /** The ids of the presses on it that are not answered yet. */
  waiting: string[];
  /** Why the last press on it failed. */
  failure: string | undefined;
  onPress: (customId: string, values?: string[]) => void;
  onDismiss: () => void;
}

export function Post({
  message,
  pinged,
  waiting,
  failure,
  onPress,
  onDismiss,
}: Props): JSX.Element {
  const { user, name } = message.interaction_metadata ?? {};
  const { username } = message.author;
  const loose = message.attachments.filter(
    ({ url }) => !message.embeds.some(({ image }) => image?.url === url),
  );
  const kind = isPrivate(message) ? 'post private' : pinged ? 'post pinged' : 'post';
  return (
    <article class={kind} aria-busy={waiting.length > 0}>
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
      {loose.map((file) => (
        <AttachedFile file={file} />
      ))}
      {message.embeds.map((embed) => (
        <EmbedCard embed={embed} files={message.attachments} />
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
