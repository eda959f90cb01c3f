import {askYesNo, type Dialog, goodbye, historyCommands, keptNote, travelNotes} from '../../engine/dialog.ts';
import {quoted} from '../../engine/words.ts';
import type {Store} from '../../storage/store.ts';
import {describeGame, percent} from './names.ts';
import {narrate} from './narration.ts';
import {winChances} from './odds/win-chances.ts';
import {rulesInBrief} from './rules/game-rules.ts';
import {playerNames} from './rules/rules.ts';
import {castleOf} from './rules/squares.ts';
import {type CandySession, draw, nextRace, outcomeOf, whoseTurn} from './session.ts';

const commandsInBrief = 'Enter draws a card; z undoes, y redoes, r restarts, n starts anew, q leaves.';

/** Returns whether the player wants another. */
async function playRace(dialog: Dialog, race: CandySession): Promise<boolean> {
  const {setup} = race;
  const chancesIn = winChances(setup);
  const standings = (): string[] => {
    const chances = chancesIn(race.state);
    const square = (seat: number): string => `square ${race.state.squares[seat]} of ${castleOf(setup.layout)}`;
    return playerNames(setup).map((name, seat) => `  ${name}: ${square(seat)}, ${percent(chances[seat], 0)} to win`);
  };
  dialog.say(`${describeGame(setup.layout, setup)}. Seed ${setup.seed}.`);
  while (!race.over) {
    if (setup.humans > 0) dialog.say('', ...standings());
    const answer =
      setup.humans > 0 ? (await dialog.ask(`${whoseTurn(race.state)}: press Enter to draw.`))?.toLowerCase() : '';
    if (answer === undefined || answer === 'q' || answer === 'quit') return false;
    if (answer === 'n' || answer === 'new') return true;
    const command = historyCommands.get(answer);
    if (['', 'd', 'draw'].includes(answer)) dialog.say(...draw(race).map(turn => narrate(setup, turn)));
    else if (command) dialog.say(race.perform(command) ?? travelNotes[command]);
    else dialog.say(`${answer === '?' ? '' : `${quoted(answer)} does nothing. `}${commandsInBrief}`);
  }
  race.finish();
  dialog.say('', outcomeOf(race.state));
  return askYesNo(dialog, 'Would you like to play another game?');
}

export async function candyDialog(dialog: Dialog, store: Store, first: CandySession): Promise<void> {
  dialog.say('Welcome to Candy Land!', ...rulesInBrief, commandsInBrief, '');
  let race = first;
  while (await playRace(dialog, race)) race = nextRace(store, race);
  dialog.say(...(race.over ? [] : [keptNote('candy')]), goodbye);
}
