import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

/** The fields that the parser's rules give their nodes. */
export interface MarkdownNode {
  type: string;
  content?: string | MarkdownNode[];
  /** A heading's `#`s, a list item's bullet or number, or `-#`. */
  marker?: string;
  id?: string;
  name?: string;
  fullName?: string;
  target?: string;
  timestamp?: string;
  format?: string;
}

const MARKED_LINE = /^(#{1,3}|-#| *[-*]| *\d+\.) +([^\n]+)\n?/;

// The library has no lists, and misses a heading that follows a quote. Emoji are found afterwards,
// because its table of them is older than Twemoji's.
const replaced = ['heading', 'subtext', 'twemoji'];
const parser = SimpleMarkdown.parserFor({
  ...Object.fromEntries(Object.entries(rulesExtended).filter(([name]) => !replaced.includes(name))),
  line: {
    order: 0,
    match: (source, _, before) => (/^$|\n$/.test(before) ? MARKED_LINE.exec(source) : null),
    parse: ([, marker, text = ''], parse, state) => ({ marker, content: parse(text, state) }),
  },
});

/** The parser cuts text at every symbol, even in the middle of an emoji. */
function joined(nodes: MarkdownNode[]): MarkdownNode[] {
  const result: MarkdownNode[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    const { type, content } = node;
    if (Array.isArray(content)) result.push({ ...node, content: joined(content) });
    else if (type === 'text' && last?.type === type && typeof last.content === 'string') {
      last.content += content ?? '';
    } else result.push({ ...node });
  }
  return result;
}

export const markdownTree = (text: string): MarkdownNode[] =>
  joined(parser(text, { inline: true }));
