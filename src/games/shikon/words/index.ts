import { openCatalogue } from '../../../i18n/catalogue.ts';

export const catalogue = openCatalogue('games/shikon/words/');
