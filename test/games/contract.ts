import { expect } from 'vitest';
import { onBoard, rowsFor } from '../../src/discord/board/actions.ts';
import { endingRows, playingRows } from '../../src/discord/board/buttons.ts';
import { emojiName } from '../../src/discord/emoji/names.ts';
import { renderModal } from '../../src/discord/modals.ts';
import { render } from '../../src/discord/render.ts';
import { range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import { tileKey, UNICODE } from '../../src/engine/tiles.ts';
import { plainViewing } from '../../src/engine/view.ts';
import { GAMES } from '../../src/games/registry.ts';
import { catalogue } from '../../src/i18n/bot-catalogue.ts';
import { messageProblems, modalProblems } from '../../src/playground/mock-discord/index.ts';
import { MODES } from '../../src/sessions/modes.ts';
import { replay } from '../../src/sessions/replay.ts';
import { readSetup } from '../../src/sessions/seeds/read-setup.ts';
import { readOptions } from '../../src/sessions/seeds/read-setup.ts';
import { rulesFor, setUp } from '../../src/sessions/seeds/setups.ts';

const SESSION = { id: 2 ** 52, revision: 99_999, mode: MODES.casual, setup: { code: 'x' } };

export const EDITIONS = GAMES.flatMap((game) =>
  game.editions.map((rules) => ({ game, rules, name: `${game.id} ${rules.edition}` })),
);

function frozen(value) {
  if (value && typeof value === 'object') Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const actionsOf = ({ rows, beside = [] }) =>
  [...rows, beside]
    .flatMap((row) => (row.disabled ? [] : (row.items ?? row)))
    .filter(({ disabled }) => !disabled)
    .map(({ action }) => action);

/** Markup as long as Discord's can be. A tile that its game does not list would have no picture. */
function tilesetOf({ view }) {
  const listed = new Set(view.tiles.map(tileKey));
  return {
    layered: true,
    tile(tile) {
      if (!listed.has(tileKey(tile)))
        throw new Error(`${tileKey(tile)} is not among the game's tiles`);
      return `<:${emojiName('ff')}:${'9'.repeat(20)}>`;
    },
  };
}

/** Every way that a screen can be read. */
export const displaysOf = (game) =>
  catalogue.languages.flatMap((language) =>
    [UNICODE, tilesetOf(game)].map((tileset) => ({ t: game.catalogue.in(language), tileset })),
  );

const asSent = (body) => JSON.parse(JSON.stringify(body));

/** What marks a cut line, a padded one, or a sentence that the bot has wrapped itself. */
const UNREADABLE = {
  cut: /…/,
  padded: /\u2800|\u200b$|[ \u00a0\u3000]$|\n\n\n|\S {3}/m,
  wrapped: /[a-z,]\n(-# )?([a-z]{2}|\d+\. )/,
};

function expectToRead({ title, body, caption, fields = [], rows = [], beside = [] }) {
  const labels = [...rows, beside]
    .flatMap((row) => row.items ?? row)
    .flatMap(({ label, description }) => [label, description]);
  const texts = [
    title,
    body,
    caption,
    ...fields.flatMap(({ name, text }) => [name, text]),
    ...labels,
  ];
  for (const text of texts.filter(Boolean)) {
    // A table in a code block is lined up with spaces.
    const prose = text.replace(/```[^]*?```/g, 'Table.');
    for (const [fault, pattern] of Object.entries(UNREADABLE))
      if (pattern.test(prose)) expect.fail(`A line is ${fault}: ${text}`);
  }
}

/** With as much around it as the bot can add: a long name and seed, a refusal and a note. */
export function expectToFit(screen, rows = rowsFor(SESSION, screen.rows ?? [])) {
  expectToRead(screen);
  const around = {
    author: 'x'.repeat(140),
    footer: 'x'.repeat(200),
    body: `${'x'.repeat(250)}\n${screen.body}`,
  };
  const { content, embeds, components } = asSent(render({ ...screen, ...around, rows }));
  expect(messageProblems({ content, embeds, components })).toEqual([]);
}

/** Holds one edition to the contract, a state at a time. */
export class Inspector {
  constructor(
    private game,
    private rules,
    private rolls,
  ) {}

  viewing(state, changes) {
    const display = this.rolls.pick(displaysOf(this.game));
    const playerData = this.game.extras.playerData?.read(undefined);
    return {
      ...plainViewing(display.t),
      ...display,
      playerData,
      settled: this.rules.result(state) !== undefined,
      story: this.rules.result(state) && this.story,
      ...changes,
    };
  }

  played(state, text) {
    return text.split(',').reduce((now, move) => {
      const played = this.rules.play(now, move);
      expect(played.reason, move).toBeUndefined();
      return played.state;
    }, state);
  }

  board(state, viewing) {
    const screen = this.game.view.board(state, viewing);
    const over = viewing.givenUp || viewing.settled;
    const t = catalogue.in(viewing.t.language);
    const session = { ...SESSION, game: this.game.id, edition: this.rules.edition, options: {} };
    const context = { t, services: { features: [] } };
    expectToFit(
      screen,
      over ? endingRows(context, session, screen) : playingRows(t, session, screen),
    );
    return { screen };
  }

  /** Every enabled button and menu item must do something. Screens behind them are followed a few steps deep. */
  follow(state, screen, viewing, depth) {
    const { game, rolls } = this;
    const actions = actionsOf(screen);
    const deeper =
      depth > 0
        ? rolls
            .shuffled(actions.filter(({ kind }) => kind === 'look' || kind === 'page'))
            .slice(0, 2)
        : [];
    for (const action of actions) {
      if (action.kind === 'move') this.played(state, action.move);
      else if (action.kind === 'switch') setUp(game, 'contract', action.options);
      else if (action.kind === 'start') readSetup(game, 'contract', action.options);
      else if (action.kind === 'replay') expect(action.step).toBeLessThanOrEqual(this.log.length);
      else if (action.kind === 'tool')
        expect(game.extras.tools.map(({ name }) => name)).toContain(action.tool);
      else if (action.kind === 'hint') expect(game.extras.hints).toBeDefined();
      else if (action.kind === 'form') this.form(state, viewing);
      else if (action.kind === 'page') {
        const ephemeralPage = game.view.ephemeralPage(state, action.topic, viewing);
        expect(ephemeralPage, action.topic).toBeDefined();
        expectToFit(ephemeralPage);
        if (deeper.includes(action)) this.follow(state, ephemeralPage, viewing, depth - 1);
      } else if (deeper.includes(action))
        this.check(state, { ...viewing, focus: action.focus }, depth - 1);
    }
  }

  form(state, viewing) {
    const form = this.game.view.form(state, viewing);
    const modal = renderModal(
      form,
      form.submit.move ? [] : [form.submit],
      onBoard(SESSION, 'move', form.submit.move),
    );
    expect(modalProblems(asSent(modal))).toEqual([]);
    expectToRead({ title: form.title, body: form.paragraphs.join('\n\n') });
    for (const { move } of form.submit.choices ?? [form.submit]) if (move) this.played(state, move);
  }

  /** One board: it fits, and its buttons work. */
  check(state, viewing, depth = 1) {
    const { screen } = this.board(state, viewing);
    this.follow(state, screen, viewing, depth);
    return screen;
  }

  hint(state) {
    const { hints } = this.game.extras;
    if (!hints) return;
    const [advice, viewing] = [asSent(hints.find(state)), this.viewing(state)];
    for (let step = 0; step !== undefined;) {
      const screen = hints.show(state, advice, step, viewing);
      expectToFit(screen);
      this.follow(state, screen, viewing, 0);
      step = actionsOf(screen).find(({ kind, step: next }) => kind === 'hint' && next > step)?.step;
    }
  }

  inspect(state, newcomer) {
    const { game, rules } = this;
    this.check(state, this.viewing(state, { newcomer, assisted: true }));
    const mode = this.rolls.pick(['daily', 'duel', 'party']);
    const allowed = [
      ...(rules.assists?.(state) ?? []),
      ...((mode === 'daily' && rules.dailyAllows) || []),
    ];
    for (const action of actionsOf(
      this.board(
        state,
        this.viewing(state, {
          shared: mode === 'party',
          allowed: {
            help: false,
            undo: allowed.includes('undo') && mode === 'daily',
            verdicts: mode === 'party',
          },
        }),
      ).screen,
    )) {
      expect(action.kind).not.toMatch(/hint|switch|start|tool/);
      if (action.kind === 'move')
        expect(allowed).toEqual(
          expect.arrayContaining(rules.assists?.(this.played(state, action.move)) ?? []),
        );
    }
    const { t } = this.viewing(state);
    expect(t(rules.progress(state)).length).toBeLessThanOrEqual(100);
    const result = rules.result(state);
    if (result) {
      expect(result.rank.every(Number.isFinite)).toBe(true);
      expect(range(121)).toContain(result.points);
      for (const message of [
        result.summary,
        ...result.bests.flatMap(({ name, text }) => [name, text]),
      ])
        expect(t(message).length).toBeLessThanOrEqual(100);
      expect(game.view.card(state, { t, assisted: false }).strip).not.toBe('');
      return;
    }
    const moves = rules.moves(state);
    expect(moves, 'a live game has a move').not.toEqual([]);
    for (const move of this.rolls.shuffled(moves).slice(0, 10)) {
      expect(move).toMatch(/^[^A-Z,\n]{1,50}$/);
      this.played(state, move);
      expect(game.view.moveName(state, move, t)).not.toBe('');
    }
    expect(t(rules.play(state, 'no such move').reason)).not.toBe('');
    for (const { kind } of actionsOf(this.check(state, this.viewing(state, { givenUp: true }), 0)))
      expect(kind).not.toMatch(/move|look|hint|form/);
  }

  /** Plays a game with `choose`, and inspects a share of its states, with its first and last. */
  walk(setup, choose, { share, hints }) {
    const { rules, rolls } = this;
    const opening = frozen(rules.start(setup));
    const log = (this.log = []);
    let state = opening;
    for (let move; !rules.result(state) && (move = choose(state, log.length)); log.push(move)) {
      // Through JSON and frozen, as the twin that `replay` plays below is not.
      const next = frozen(asSent(this.played(state, move)));
      if (log.length === 0 || rules.result(next) || rolls.chance(share))
        this.inspect(state, log.length === 0);
      if (rolls.chance(hints)) this.hint(state);
      state = next;
    }
    this.story = this.game.extras.story && asSent(this.game.extras.story(opening, log));
    this.inspect(state, false);
    this.hint(state);
    expect(replay(rules, opening, log)).toEqual(state);
    expect(
      JSON.stringify([state, rules.progress(state), rules.result(state)]),
      'no sentence is stored',
    ).not.toMatch(/[A-Z][a-z]+ [a-z]+/);
    return state;
  }
}

/** Random games stay near the start, so a strong player's games reach the rest. */
export function keepsContract({ game, rules }, number, thoroughness, options = {}) {
  const rolls = stream('contract', game.id, number);

  const seed = `contract ${number}`;
  const usual = rules === game.editions.at(-1) ? readOptions(game, {}) : {};
  const setup =
    number % 2
      ? rules.daily(seed, number % 7)
      : setUp(game, seed, { ...usual, ...options }, rules.edition);
  const inspector = new Inspector(game, rulesFor(game, setup), rolls);
  inspector.walk(setup, (state, made) => made < 60 && rolls.pick(rules.moves(state)), thoroughness);
  const line = game.simulation.strongLine(setup);
  return rules.result(inspector.walk(setup, (_, made) => line[made], thoroughness));
}
