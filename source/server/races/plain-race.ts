import {playGame} from '../../app/plain.ts';
import {askYesNo, type Dialog, goodbye} from '../../engine/dialog.ts';
import type {Host} from '../../host/host.ts';
import type {Identity} from '../visitors/visitors.ts';
import type {Race} from './race.ts';
import type {Races} from './races.ts';
import {howToJoin, progressLine, resultLine, waitingLine} from './wording.ts';

function until(race: Race, condition: () => boolean): Promise<void> {
  return new Promise(resolve => {
    const check = (): void => {
      if (!condition()) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = race.version.subscribe(check);
    check();
  });
}

/** Prints the line now and each time that it changes. Returns a function that stops this. */
function announce(dialog: Dialog, race: Race, line: () => string | undefined): () => void {
  let latest: string | undefined;
  const check = (): void => {
    const [before, text] = [latest, line()];
    latest = text;
    if (text && text !== before) dialog.say(text);
  };
  check();
  return race.version.subscribe(check);
}

/** Returns false if the visitor leaves first. */
async function waitForStart(dialog: Dialog, race: Race, visitor: Identity): Promise<boolean> {
  const hasStarted = (): boolean => race.phase === 'running' || race.phase === 'finished';
  const mayStart = (): boolean =>
    race.phase === 'waiting' && race.presentPlayers.length > 1 && race.presentPlayers[0].id === visitor.id;
  if (!hasStarted()) dialog.say(`Race: ${race.code}`, race.plan.contest.description, howToJoin(race));
  const names = (): string => race.players.map(player => player.name).join(', ');
  const stop = announce(dialog, race, () =>
    race.phase === 'waiting' ? `Players: ${names()}. ${waitingLine(race, visitor)}` : undefined,
  );
  try {
    for (;;) {
      await until(race, () => hasStarted() || mayStart());
      if (hasStarted()) return true;
      const answer = await dialog.ask('Start? (Enter, or q to leave)');
      if (answer === undefined || answer.toLowerCase() === 'q') return false;
      const refusal = race.start(visitor);
      if (refusal) dialog.say(refusal);
    }
  } finally {
    stop();
  }
}

/** Returns false if the visitor leaves before the end. */
async function playRace(host: Host, dialog: Dialog, race: Race, visitor: Identity): Promise<boolean> {
  const player = race.playerFor(visitor);
  const session = player?.session;
  const stop = announce(dialog, race, () =>
    race.phase === 'finished' ? resultLine(race) : !session ? progressLine(race, visitor) : undefined,
  );
  try {
    if (player && session) {
      const mode = await race.plan.game.plain(host, dialog);
      const myTurn = async (): Promise<boolean> => {
        await until(race, () => !race.isPlaying(player) || (race.playerToMove ?? player) === player);
        if (race.isPlaying(player)) dialog.say('', progressLine(race, visitor));
        return race.isPlaying(player);
      };
      // In a race `n` starts no new game, and the end of the input is a dropped connection and not a move.
      const ending = await playGame(dialog, {...mode, longTurns: true, moveAtEndOfInput: undefined}, session, myTurn);
      if (ending === 'leave') return false;
    }
    if (race.phase === 'running' && session) dialog.say('Waiting for the others to finish.');
    await until(race, () => race.phase === 'finished');
    dialog.say(...race.players.map(each => `  ${each.name}: ${race.standing(each).text}`), `Seed ${race.plan.seed}.`);
    return true;
  } finally {
    stop();
  }
}

/** A race that the visitor has joined, and its rematches, as a line-by-line dialog. */
export async function runPlainRace(
  host: Host,
  dialog: Dialog,
  races: Races,
  first: Race,
  visitor: Identity,
): Promise<void> {
  for (let race = first; ; race = races.rematch(race, visitor)) {
    const finished = (await waitForStart(dialog, race, visitor)) && (await playRace(host, dialog, race, visitor));
    if (!finished || !(await askYesNo(dialog, 'Would you like a rematch?'))) break;
  }
  dialog.say(goodbye);
}
