import { describe, expect, test } from 'vitest';
import { hasOpenApi, openApiProblems } from '../support/openapi.ts';
import { BOARD, choices, label, modal, radio } from './client.ts';

// Where this shows as skipped, no test has had the second opinion.
describe.skipIf(!hasOpenApi)(
  "every body that a test's bot sends is checked against the file in DISCORD_OPENAPI",
  () => {
    const callback = '/interactions/1/t/callback';
    const long = { embeds: [{ title: 'x'.repeat(257) }] };
    test.each([
      ['POST', callback, { type: 4, data: BOARD }, { type: 4, data: long }],
      ['POST', callback, { type: 7, data: BOARD }, { type: 7, data: long }],
      [
        'POST',
        callback,
        { type: 9, data: modal(label(radio(choices(2)))) },
        { type: 9, data: BOARD },
      ],
      ['POST', callback, { type: 6 }, { type: 99 }],
      ['PATCH', '/webhooks/1/t/messages/@original', BOARD, long],
      ['POST', '/webhooks/1/t', BOARD, long],
      [
        'PUT',
        '/applications/1/commands',
        [{ name: 'go', description: 'd' }],
        [{ name: 'x'.repeat(33), description: 'd' }],
      ],
    ])('which tells a good %s %s from a bad one (%#)', (method, path, good, bad) => {
      expect(openApiProblems({ method, path, body: good })).toEqual([]);
      expect(openApiProblems({ method, path, body: bad })).toHaveLength(1);
    });
  },
);
