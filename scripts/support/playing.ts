import type { Game } from '../../src/engine/game.ts';
import { at } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import type { Setup } from '../../src/engine/rules.ts';
import { parseCustomId } from '../../src/discord/custom-id.ts';
import { replay } from '../../src/sessions/replay.ts';
import { rulesFor } from '../../src/sessions/seeds/setups.ts';
import { Visitor } from '../../test/browser/visitor.ts';

/** Presses the newest message's button or menu item that does this, if it has one. */
async function use(visitor: Visitor, action: string, text: string): Promise<boolean> {
  const does = (id: string): boolean =>
    id.startsWith(`${action}:`) && parseCustomId(id)?.text === text;
  const controls = visitor.last.locator('[data-ids]:enabled');
  const lists = await controls.evaluateAll((all) =>
    all.map((each) => JSON.parse(each.dataset.ids ?? '[]') as string[]),
  );
  const index = lists.findIndex((ids) => ids.some(does));
  if (index < 0) return false;
  const isMenu = await controls.nth(index).evaluate((control: HTMLElement) => {
    control.click();
    return control.classList.contains('select');
  });
  if (isMenu)
    await visitor.page
      .getByRole('option')
      .nth(at(lists, index).findIndex(does))
      .dispatchEvent('click');
  await visitor.answered();
  return true;
}

/** Ishmael's mistakes make its tallest screens, so there the simulated player errs at random. */
function lineOf(game: Game, setup: Setup): string[] {
  if (!game.extras.costOf) return game.simulation.strongLine(setup);
  const [rules, rolls] = [rulesFor(game, setup), stream(setup.seed, 'browser')];
  const line: string[] = [];
  for (
    let state = rules.start(setup);
    !rules.result(state);
    state = replay(rules, state, line.slice(-1))
  )
    line.push(rolls.pick(rules.moves(state)));
  return line;
}

/** Plays the newest board to its end by its own controls. `before` sees every screen that is pressed on, and may stop the game there. */
export async function playThrough(
  visitor: Visitor,
  game: Game,
  setup: Setup,
  before: (made: number) => Promise<unknown>,
): Promise<void> {
  for (const [made, move] of lineOf(game, setup).entries()) {
    if ((await before(made)) === false) return;
    if (await use(visitor, 'move', move)) continue;
    // Shikon's piece, or Bargain's aim, comes first.
    const focus = /[a-h]\d/.exec(move)?.[0] ?? 'aim';
    await use(visitor, 'look', focus);
    if ((await before(made)) === false) return;
    if (!(await use(visitor, 'move', move))) throw new Error(`No control plays ${move}`);
  }
}
