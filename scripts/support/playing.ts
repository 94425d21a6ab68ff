import { parseCustomId } from '../../src/discord/custom-id.ts';
import { at } from '../../src/engine/lists.ts';
import type { Visitor } from '../../test/browser/visitor.ts';

/** The custom ids in each control of the newest message. */
const idsOn = (visitor: Visitor): Promise<string[][]> =>
  visitor.last
    .locator('[data-ids]:enabled')
    .evaluateAll((all) => all.map((each) => JSON.parse(each.dataset.ids ?? '[]') as string[]));

/** Presses the newest message's button or menu item that does this, if it has one. */
async function use(visitor: Visitor, action: string, text: string): Promise<boolean> {
  const does = (id: string): boolean =>
    id.startsWith(`${action}:`) && parseCustomId(id)?.text === text;
  const lists = await idsOn(visitor);
  const index = lists.findIndex((ids) => ids.some(does));
  if (index < 0) return false;
  const control = visitor.last.locator('[data-ids]:enabled').nth(index);
  const isMenu = (await control.getAttribute('aria-haspopup')) !== null;
  await visitor.click(control);
  if (isMenu)
    await visitor.click(visitor.page.getByRole('option').nth(at(lists, index).findIndex(does)));
  if (String(await idsOn(visitor)) !== String(lists)) return true;
  // The bot took it for the second tap of a double tap.
  await visitor.pause();
  await visitor.click(control);
  return true;
}

/** Plays these moves by the newest board's own controls. */
export async function playMoves(visitor: Visitor, moves: readonly string[]): Promise<void> {
  for (const move of moves) {
    if (await use(visitor, 'move', move)) continue;
    // Shikon's piece is chosen first.
    await use(visitor, 'look', /[a-h]\d/.exec(move)?.[0] ?? '');
    if (!(await use(visitor, 'move', move))) throw new Error(`No control plays ${move}`);
  }
}
