import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Upload, UploadedFile } from './attachments.ts';
import { TooManyRequests, type Headers } from './rate-limits.ts';
import { ApiError, HangUp } from './api-error.ts';

const MAX_BYTES = 10 * 1024 * 1024;

function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BYTES) chunks.push(chunk);
      else reject(new ApiError(413, 40005, 'Request entity too large'));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new ApiError(400, 0, 'The caller hung up', true)));
  });
}

async function readForm(bytes: Buffer<ArrayBuffer>, type: string): Promise<Upload> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const parts: [string, FormDataEntryValue][] = [];
  form.forEach((part, key) => parts.push([key, part]));
  const files: UploadedFile[] = [];
  for (const [key, part] of parts) {
    if (typeof part === 'string') continue;
    const contents = Buffer.from(await part.arrayBuffer());
    files.push({ n: key.replace(/\D/g, ''), name: part.name, type: part.type, bytes: contents });
  }
  const json = form.get('payload_json');
  return { body: typeof json === 'string' ? JSON.parse(json) : {}, files };
}

export async function readUpload(request: IncomingMessage): Promise<Upload> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  try {
    if (type.startsWith('multipart/')) return await readForm(bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, files: [] };
  } catch {
    throw new ApiError(400, 50109, 'The request body contains invalid JSON.');
  }
}

export function respond(
  response: ServerResponse,
  json: unknown,
  headers: Headers,
  status = 200,
): void {
  if (json === undefined) response.writeHead(204, headers).end();
  else {
    response.writeHead(status, { ...headers, 'content-type': 'application/json' });
    response.end(JSON.stringify(json));
  }
}

export function refuse(response: ServerResponse, refusal: ApiError, headers: Headers): void {
  if (refusal instanceof HangUp) {
    response.destroy();
    return;
  }
  const { status, message } = refusal;
  if (!(refusal instanceof TooManyRequests)) {
    respond(response, refusal.json(), headers, status);
    return;
  }
  const { seconds, global } = refusal;
  const limited = {
    ...headers,
    'retry-after': seconds,
    'x-ratelimit-scope': global ? 'global' : 'user',
    ...(global && { 'x-ratelimit-global': 'true' }),
  };
  respond(response, { message, retry_after: seconds, global }, limited, status);
}
