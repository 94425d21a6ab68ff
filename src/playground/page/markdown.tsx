import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Directory } from '../protocol.ts';
import { Emoji, Emojified } from './emoji.tsx';
import { markdownTree, type MarkdownNode } from './markdown-tree.ts';
import { formatTimestamp } from './time.ts';

/** What mentions and times are drawn from. */
export const Reader = createContext<{ directory: Directory; locale: string; today: string }>({
  directory: { user: [], role: [], channel: [] },
  locale: 'en-GB',
  today: '',
});

const TAGS: Record<string, 'strong' | 'em' | 'u' | 's' | 'blockquote' | undefined> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  blockQuote: 'blockquote',
};

function Spoiler({ children }: { children: ComponentChildren }): JSX.Element {
  const [shown, setShown] = useState(false);
  return shown ? (
    <span class="spoiler">{children}</span>
  ) : (
    <button class="spoiler" aria-label="Show spoiler" onClick={() => setShown(true)}>
      <span>{children}</span>
    </button>
  );
}

function MarkedLine({
  marker,
  children,
}: {
  marker: string;
  children: ComponentChildren;
}): JSX.Element {
  if (marker === '-#') return <small class="subtext">{children}</small>;
  if (marker.startsWith('#')) return <div class={`heading h${marker.length}`}>{children}</div>;
  return (
    <div class={marker.startsWith(' ') ? 'item nested' : 'item'}>
      <span>{marker.endsWith('.') ? marker.trim() : '•'}</span>
      <div>{children}</div>
    </div>
  );
}

function Node({ node }: { node: MarkdownNode }): ComponentChildren {
  const { directory, ...clock } = useContext(Reader);
  const { type, content = '', target = '' } = node;
  const inner = typeof content === 'string' ? content : content.map((it) => <Node node={it} />);
  const mention = (text: string): JSX.Element => <span class="mention">{text}</span>;
  const Tag = TAGS[type];
  if (Tag) return <Tag>{inner}</Tag>;
  switch (type) {
    case 'br':
      return '\n';
    case 'inlineCode':
      return <code>{inner}</code>;
    case 'codeBlock':
      return <pre>{inner}</pre>;
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'line':
      return <MarkedLine marker={node.marker ?? ''}>{inner}</MarkedLine>;
    case 'link':
    case 'url':
    case 'autolink':
      return (
        <a href={/^https?:\/\//.test(target) ? target : undefined} target="_blank" rel="noreferrer">
          {inner}
        </a>
      );
    case 'emoji':
      return <Emoji name={node.name ?? ''} id={node.id} />;
    case 'user':
    case 'role':
    case 'channel': {
      const name = directory[type].find(({ id }) => id === node.id)?.name ?? `unknown-${type}`;
      return mention((type === 'channel' ? '#' : '@') + name);
    }
    case 'everyone':
    case 'here':
      return mention(`@${type}`);
    case 'slashCommand':
      return mention(`/${node.fullName ?? ''}`);
    case 'timestamp':
      return <time>{formatTimestamp(Number(node.timestamp) * 1000, node.format, clock)}</time>;
    default:
      return typeof inner === 'string' ? <Emojified text={inner} /> : inner;
  }
}

/** Builds elements from the parsed text, so nothing in a message can become HTML. */
export function Markdown({ text }: { text: string }): JSX.Element {
  // Every keystroke in the composer renders the whole channel again.
  const nodes = useMemo(
    () => markdownTree(text.trim()).map((node) => <Node node={node} />),
    [text],
  );
  return (
    <div class="markdown" key={text}>
      {nodes}
    </div>
  );
}
