import type { PlayerDataHooks, Report } from '../../engine/extras.ts';
import { at } from '../../engine/lists.ts';
import type { Field } from '../../engine/screen.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { DealId } from './deals/ids.ts';
import { BALANCES, dealIdsOf } from './rules/balance.ts';
import { undoingOf } from './rules/events.ts';
import type { Run } from './rules/run.ts';
import { clausesOf } from './view/deals.ts';
import { nameOf } from './words/names.ts';

/** Runs in which the player signed a deal, won with it, and died of its price. */
interface Page {
  signed: number;
  won: number;
  died: number;
}

/** A record only: no run ever reads it. */
export interface Book {
  deals: Partial<Record<DealId, Page>>;
}

const NEWEST = { edition: BALANCES.length };

const pageOf = ({ deals }: Book, id: DealId): Page => deals[id] ?? { signed: 0, won: 0, died: 0 };

function noteEnded(book: Book, run: Run): Book {
  const deals = { ...book.deals };
  for (const { id } of run.signed) {
    const { signed, won, died } = pageOf(book, id);
    deals[id] = {
      signed: signed + 1,
      won: won + Number(run.fate === 'victory'),
      died: died + Number(undoingOf(run) === id),
    };
  }
  return { deals };
}

/** The least signed of the deals without a win, or of all once each has one. */
function nextToTry(book: Book): DealId {
  const order = dealIdsOf(NEWEST).toSorted((one, other) => {
    const [a, b] = [pageOf(book, one), pageOf(book, other)];
    return Math.sign(a.won) - Math.sign(b.won) || a.signed - b.signed;
  });
  return at(order, 0);
}

function report(book: Book, t: Translator): Report {
  const ids = dealIdsOf(NEWEST);
  const where = (wanted: (page: Page) => boolean): DealId[] =>
    ids.filter((id) => wanted(pageOf(book, id)));
  const listed = (shelf: string, deals: DealId[], count?: keyof Page): Field[] => {
    const names = deals.map((id) =>
      count ? t('book-runs', { deal: nameOf(id), runs: pageOf(book, id)[count] }) : t(nameOf(id)),
    );
    return deals.length > 0 ? [{ name: t(shelf), text: t.allOf(names) }] : [];
  };
  const [won, died] = [where((page) => page.won > 0), where((page) => page.died > 0)];
  const winless = where((page) => page.signed > 0 && page.won === 0);
  const unsigned = where((page) => page.signed === 0);
  const next = nextToTry(book);
  return {
    fields: [
      {
        name: t('book'),
        text: t('book-count', {
          all: ids.length,
          signed: ids.length - unsigned.length,
          won: won.length,
        }),
      },
      ...listed('book-won', won, 'won'),
      ...listed('book-signed', winless, 'signed'),
      ...listed('book-died', died, 'died'),
      ...listed('book-unsigned', unsigned),
      { name: t('book-next', { deal: nameOf(next) }), text: clausesOf(t, NEWEST, next) },
    ],
    buttons: [],
  };
}

export const BOOK: PlayerDataHooks<Run, Book> = {
  read: (stored) => ({ deals: {}, ...(stored as Partial<Book> | undefined) }),
  noteEnded,
  report,
};
