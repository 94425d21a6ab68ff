import { snowflake } from './ids.ts';
import type { Embed, MessageBody } from './limits.ts';

/** A file of a multipart request. `n` is the number in its part's name, `files[n]`. */
export interface UploadedFile {
  n: string;
  name: string;
  type: string;
  bytes: Buffer;
}

export interface Upload {
  body: unknown;
  files: UploadedFile[];
}

/** Nothing is served there. */
const CDN = 'https://cdn.invalid/attachments';
const REFERENCE = 'attachment://';

/** As JSON it is Discord's attachment object. `bytes` and `text` are for tests and the page. */
export class Attachment {
  readonly id = snowflake();
  readonly size: number;
  readonly url: string;
  readonly content_type: string;
  readonly #bytes: Buffer;

  constructor(
    { bytes, type }: UploadedFile,
    readonly filename: string,
    readonly description: string | undefined,
  ) {
    this.#bytes = bytes;
    this.size = bytes.length;
    this.content_type = type;
    this.url = `${CDN}/${this.id}/${encodeURIComponent(filename)}`;
  }

  get bytes(): Buffer {
    return this.#bytes;
  }

  get text(): string {
    return this.#bytes.toString();
  }
}

/** Without `listed`, every old file stays. With it, only those that it names by id. */
export function attachmentsAfter(
  before: readonly Attachment[],
  listed: MessageBody['attachments'],
  files: readonly UploadedFile[],
): Attachment[] {
  const kept = before.filter(
    (file) => listed === undefined || listed?.some(({ id }) => id === file.id),
  );
  const added = files.map((file) => {
    const { filename, description } = listed?.find(({ id }) => id === file.n) ?? {};
    return new Attachment(file, filename ?? file.name, description ?? undefined);
  });
  return [...kept, ...added];
}

/** Gives an `attachment://` image its file's address. Discord drops one with no file, in silence. */
export function withImage(
  embed: Embed,
  attachments: readonly Attachment[],
  onMissing: (url: string) => void,
): Embed {
  const { image, ...rest } = embed;
  if (!image || ![REFERENCE, CDN].some((start) => image.url.startsWith(start))) return embed;
  const file = attachments.findLast(
    ({ filename, url }) => image.url === REFERENCE + filename || image.url === url,
  );
  if (!file) onMissing(image.url);
  return file ? { ...rest, image: { url: file.url } } : rest;
}
