import { Command, InvalidArgumentError, Option } from 'commander';
import { oneOf } from '../i18n/english.ts';
import { newestRules, type Game } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { valuesOf, type GameOption, type Options } from '../engine/options.ts';
import { ENGLISH, type Translator } from '../i18n/translator.ts';
import { folded } from '../sessions/seeds/seeds.ts';
import { codedOptions, setUp } from '../sessions/seeds/setups.ts';

const MAX_GAMES = 100_000;

type Flags = Options & {
  player: string;
  games: number;
  first: number;
  edition: number;
  json?: boolean;
};

const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const number = Number(folded(text) || NaN);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

const choice = (name: string, description: string, values: readonly string[]): Option =>
  new Option(`--${name} <name>`, description).choices(values).argParser((text) => {
    if (values.includes(folded(text))) return folded(text);
    throw new InvalidArgumentError(`It must be ${oneOf(values)}.`);
  });

const flagFor = (t: Translator, option: GameOption): Option =>
  option.kind === 'choice'
    ? choice(option.name, t(option.description), valuesOf(option).map(String))
    : new Option(`--${option.name} <n>`, t(option.description)).argParser(
        wholeNumber(option.min, option.max),
      );

async function run(game: Game, flags: Flags): Promise<void> {
  const { simulation } = game;
  // Loaded only now, so that a hosted bot does not carry it in memory.
  const { SingleBar } = await import('cli-progress');
  // It draws on standard error, and only on a terminal.
  const bar = new SingleBar({ clearOnComplete: true, format: '{bar} {value}/{total} games' });
  bar.start(flags.games, 0);
  const trials = range(flags.games).map((i) => {
    const trial = simulation.trial(
      flags.player,
      setUp(game, `sim ${flags.first + i}`, flags, flags.edition),
    );
    bar.increment();
    return trial;
  });
  bar.stop();
  const { figures, text } = simulation.report(trials);
  console.log(flags.json ? JSON.stringify(figures) : text);
}

export function simulateCommand(game: Game): Command {
  const t = game.catalogue.in(ENGLISH);
  const { length: newest } = game.editions;
  const command = new Command(game.id)
    .description(`play ${t('game-title')} with a simulated player`)
    .addOption(choice('player', 'who plays', game.simulation.players).makeOptionMandatory())
    .option('--games <n>', 'how many seeds', wholeNumber(1, MAX_GAMES), 200)
    .option(
      '--first <n>',
      'the seeds are "sim <n>" and those after it',
      wholeNumber(1, MAX_GAMES),
      1,
    )
    .option('--edition <n>', 'of the rules', wholeNumber(1, newest), newest)
    .option('--json', 'print the figures as JSON');
  for (const option of codedOptions(newestRules(game))) command.addOption(flagFor(t, option));
  return command.action((flags: Flags) => run(game, flags));
}
