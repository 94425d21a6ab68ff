import { openCatalogue } from '../../../core/catalogue.ts';

export const catalogue = openCatalogue('games/shikon/words/');
