import type { JSX } from 'preact';
import type { Embed } from '../mock-discord/limits.ts';
import { Emojified } from './emoji.tsx';
import { Markdown } from './markdown.tsx';

export function EmbedCard({ embed }: { embed: Embed }): JSX.Element {
  const { author, title, description, fields = [], footer, color } = embed;
  const borderLeftColor = color === undefined ? '' : `#${color.toString(16).padStart(6, '0')}`;
  return (
    <section class="embed" style={{ borderLeftColor }}>
      {author && (
        <div class="author">
          <Emojified text={author.name} />
        </div>
      )}
      {title && (
        <div class="title">
          <Markdown text={title} />
        </div>
      )}
      {description && <Markdown text={description} />}
      {fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline }) => (
            <div class={inline ? 'inline' : ''}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {footer && (
        <footer>
          <Emojified text={footer.text} />
        </footer>
      )}
    </section>
  );
}
