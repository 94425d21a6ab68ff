import { parseArgs } from 'node:util';
import { crashRepeatedly } from './support/crashes.ts';
import { projectFile } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

const { values: flags } = parseArgs({ options: { long: { type: 'boolean' } } });
const KILLS = flags.long ? 1000 : 50;

const { moves, games, faults } = await crashRepeatedly(
  [projectFile('dist/cli.js')],
  scratchFolder(),
  KILLS,
);
for (const fault of faults) console.error(fault);
console.log(
  `${KILLS} kills, ${moves} answered moves, ${games} games replayed, ${faults.length} faults`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
