import type { JSX } from 'preact';
import type { Attachment } from '../mock-discord/attachments.ts';
import type { Embed } from '../mock-discord/limits.ts';
import { Emojified } from './emoji.tsx';
import { Markdown } from './markdown.tsx';

/** Where the playground serves a file. */
export const addressOf = ({ url }: Attachment): string => new URL(url).pathname;

export function EmbedCard({ embed, files }: { embed: Embed; files: Attachment[] }): JSX.Element {
  const { author, title, description, fields = [], footer, color } = embed;
  const picture = files.find(({ url }) => url === embed.image?.url);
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
      {picture && <img class="picture" src={addressOf(picture)} alt={picture.description} />}
      {footer && (
        <footer>
          <Emojified text={footer.text} />
        </footer>
      )}
    </section>
  );
}
