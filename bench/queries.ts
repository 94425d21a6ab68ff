// How commands fare on a large database. Usage: bench:queries [growth|stalls] [games]
import { measureGrowth } from './support/growth.ts';
import { measureStalls } from './support/stalls.ts';

const [only, games = 1_000_000] = process.argv.slice(2);

if (only !== 'stalls') await measureGrowth(Number(games));
if (only !== 'growth') await measureStalls(Number(games));
