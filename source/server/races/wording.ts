import type {Identity} from '../visitors/visitors.ts';
import {type Player, type Race, raceLimits} from './race.ts';

export const raceRules = [
  'Two to four race. There are no hints and no undo, and nothing is recorded.',
  'If your connection drops, you have a minute to come back.',
  'When one player finishes, the others have two minutes to do better.',
  'If no one reaches the goal, the highest score wins.',
];

/** What has become of a player, or an empty string while they play. */
export function noteOn(race: Race, player: Player): string {
  if (race.phase === 'waiting' || race.phase === 'dealing') return player.awayTimer ? 'away' : '';
  if (race.standing(player).reachedGoal) return 'done';
  if (player.hasLeft) return 'left';
  if (player.awayTimer) return 'away';
  return race.phase === 'running' && !race.isPlaying(player) ? 'out' : '';
}

/** Everyone's progress on one line, the visitor's own last, since that is the first to be cut off. */
export function progressLine(race: Race, visitor: Identity): string {
  const own = race.playerFor(visitor);
  return [...race.players.filter(player => player !== own), ...(own ? [own] : [])]
    .map(player => {
      const {brief, reachedGoal, cost} = race.standing(player);
      const progress = reachedGoal && cost > 0 ? `done in ${cost}` : noteOn(race, player) || brief;
      return `${player === own ? 'you' : player.name} ${progress}`;
    })
    .join(' · ');
}

export const resultLine = ({winner}: Race): string => (winner ? `Winner: ${winner.name}` : 'No one won.');

export function waitingLine(race: Race, visitor: Identity): string {
  const [opener] = race.presentPlayers;
  if (race.failure) return race.failure;
  if (race.phase === 'dealing') return 'Starting…';
  if (!race.playerFor(visitor)) return `All ${raceLimits.mostPlayers} seats are taken, so you will watch.`;
  if (race.presentPlayers.length < raceLimits.fewestPlayers) return 'Waiting for a second player.';
  return opener === race.playerFor(visitor) ? 'Press Enter to start.' : `Waiting for ${opener.name} to start.`;
}

export const howToJoin = ({code}: Race): string => `To join: choose Races in the menu, or add "race ${code}" to ssh.`;
