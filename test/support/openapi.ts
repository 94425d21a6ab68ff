import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** `specs/openapi.json` of github.com/discord/discord-api-spec, which is too large to keep here. */
const SPEC =
  process.env.DISCORD_OPENAPI ?? new URL('../../../shared/discord/openapi.json', import.meta.url);

export const hasOpenApi = existsSync(SPEC);

const CALLBACKS = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

let ajv;

function load() {
  const { components, paths } = JSON.parse(readFileSync(SPEC, 'utf8'));
  // Discord takes and returns this as a string, though its description says integer.
  components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {};
  const upload = paths['/applications/{application_id}/emojis'].post.requestBody;
  components.schemas.EmojiUpload = upload.content['application/json'].schema;
  const loaded = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    formats: { snowflake: true, nonce: true },
  });
  addFormats(loaded);
  return loaded.addSchema({ components: { schemas: components.schemas } }, 'discord');
}

// Named one by one: the description's own unions let a bad body pass as some other kind of request.
function schemaName({ method, path, body }) {
  if (path.endsWith('/callback')) return CALLBACKS[body.type];
  if (path.endsWith('/commands')) return 'ApplicationCommandUpdateRequest';
  if (path.endsWith('/emojis')) return 'EmojiUpload';
  if (path.startsWith('/channels/')) {
    return method === 'POST' ? 'MessageCreateRequest' : 'MessageEditRequestPartial';
  }
  if (!path.startsWith('/webhooks/')) return undefined;
  return method === 'POST'
    ? 'IncomingWebhookRequestPartial'
    : 'IncomingWebhookUpdateRequestPartial';
}

/**
 * A second opinion on a REST body, from Discord's OpenAPI description when that is at hand.
 * Without it, test/playground/openapi.test.ts shows the check as skipped.
 */
export function openApiProblems(payload) {
  if (!hasOpenApi) return [];
  const name = schemaName(payload);
  if (!name) return [`No schema for this ${payload.method} request`];
  ajv ??= load();
  const validate = ajv.getSchema(`discord#/components/schemas/${name}`);
  return [payload.body]
    .flat()
    .flatMap((body) => (validate(body) ? [] : [`${name}: ${ajv.errorsText(validate.errors)}`]));
}
