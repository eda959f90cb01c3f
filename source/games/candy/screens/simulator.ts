import {choiceFor, type Field, FormScreen} from '../../../app/form.tsx';
import type {Shell} from '../../../app/shell.ts';
import {range} from '../../../engine/lists.ts';
import {grouped} from '../../../engine/words.ts';
import {type Choices, setupFor} from '../choices.ts';
import {gameTitle} from '../rules/game-rules.ts';
import {limits} from '../rules/limits.ts';
import {ruleFields} from './rule-fields.ts';
import {SimulationScreen} from './simulation.tsx';

const resultsFile = 'candyland.csv';
const gameCounts = range(8).map(power => 100 * 10 ** power);

/** The choices before a simulation. */
export class SimulatorScreen extends FormScreen {
  readonly title = gameTitle;
  readonly subtitle = 'simulate';
  readonly help = ['`parlour candy simulate` does the same, and can draw a chart.'];
  private readonly draft = {games: 1000, players: 1, withReplacement: false, csv: true};

  constructor(
    private readonly shell: Shell,
    private readonly choices: Choices,
    private readonly layouts: readonly string[],
  ) {
    super();
  }

  protected fields(): Field[] {
    const {shell, choices, draft} = this;
    const run = (): void =>
      shell.attempt(
        () => setupFor(choices),
        setup => shell.open(new SimulationScreen(shell, {...setup, ...draft}, draft.csv ? resultsFile : undefined)),
      );
    const deck = (putBack: boolean): string => (putBack ? 'with replacement' : 'shuffled');
    return [
      {label: 'Run', note: 'Play the games, and show how many turns they took.', run},
      {
        label: 'Games',
        note: 'A long run shows its progress, and Esc cancels it.',
        spaceAbove: true,
        ...choiceFor(draft, 'games', gameCounts, grouped),
      },
      {
        label: 'Players',
        note: 'With more than one, each seat gets its share of the wins.',
        ...choiceFor(draft, 'players', range(limits.players + 1).slice(1)),
      },
      ...ruleFields(choices, this.layouts),
      {
        label: 'Deck',
        note: 'The exact odds are for cards drawn with replacement.',
        ...choiceFor(draft, 'withReplacement', [false, true], deck),
      },
      {
        label: 'Results file',
        note: `Writes every game to ${resultsFile}, over any older one.`,
        ...choiceFor(draft, 'csv', [true, false]),
      },
    ];
  }
}
