import * as v from 'valibot';
import {wholeNumber} from '../../../engine/schema.ts';
import {counted} from '../../../engine/words.ts';
import {addDays, today} from '../../../io/calendar.ts';
import type {Result} from '../../../storage/results.ts';
import type {Setting} from '../../../storage/settings.ts';
import type {Store} from '../../../storage/store.ts';
import {type Board, type Direction, directions, rankOf, ruleSets, sizes} from '../rules/board.ts';
import {legalMoves} from '../rules/slide.ts';

export type Mistake = Board & {readonly played: Direction};

/** `streak` counts the days in a row on which it was answered at the first try. */
type Position = Mistake & {readonly due: string; readonly streak: number};

/** What the reviews of the player's games have left: each game's accuracy, and the positions of the drill. */
type Reviews = {readonly accuracies: Readonly<Record<string, number>>; readonly positions: readonly Position[]};

/** The days until a position comes back, by its streak. After the last of these it is learned. */
const daysByStreak = [1, 2, 7];
const positionsInRound = 10;
const mostKept = 100;

const StoredPosition = v.pipe(
  v.object({
    size: wholeNumber(sizes.least, sizes.most),
    rules: v.picklist(ruleSets),
    tiles: v.array(
      v.pipe(
        wholeNumber(0, 2 ** 40),
        v.check(tile => tile === 0 || (tile > 1 && tile === 2 ** rankOf(tile))),
      ),
    ),
    played: v.picklist(directions),
    due: v.pipe(v.string(), v.isoDate()),
    streak: wholeNumber(0, daysByStreak.length - 1),
  }),
  v.check(position => position.tiles.length === position.size ** 2 && legalMoves(position).includes(position.played)),
);
const StoredReviews = v.object({accuracies: v.record(v.string(), v.number()), positions: v.array(StoredPosition)});

const reviews: Setting<Reviews> = {
  name: '2048Reviews',
  default: {accuracies: {}, positions: []},
  accepts: value => v.is(StoredReviews, value),
};

/** A game that is undone and ended again keeps its id. */
const keyOf = ({id, score}: Result): string => `${id} ${score}`;

const isSame = (one: Board, other: Board): boolean => one.rules === other.rules && `${one.tiles}` === `${other.tiles}`;

export const storedAccuracy = ({settings}: Store, result: Result): number | undefined =>
  settings.get(reviews).accuracies[keyOf(result)];

export function keepReview({settings}: Store, result: Result, accuracy: number, mistakes: readonly Mistake[]): void {
  const {accuracies, positions} = settings.get(reviews);
  const added = mistakes.filter(mistake => !positions.some(position => isSame(position, mistake)));
  settings.set(reviews, {
    accuracies: Object.fromEntries([...Object.entries(accuracies), [keyOf(result), accuracy]].slice(-mostKept)),
    positions: [...positions, ...added.map(mistake => ({...mistake, due: today(), streak: 0}))].slice(-mostKept),
  });
}

const duePositions = ({settings}: Store): Position[] =>
  settings
    .get(reviews)
    .positions.filter(({due}) => due <= today())
    .sort((one, other) => one.due.localeCompare(other.due));

export const hasFullRound = (store: Store): boolean => duePositions(store).length >= positionsInRound;

export type Question = {readonly position: Mistake; readonly heading: string; readonly challenge: string};

/** One sitting of the drill. A position that is missed comes again at its end, and again the next day. */
export class DrillRound {
  private readonly queue: Position[];
  private readonly total: number;
  private readonly missed = new Set<Position>();

  constructor(private readonly store: Store) {
    this.queue = duePositions(store).slice(0, positionsInRound);
    this.total = this.queue.length;
  }

  /** Undefined once the round is over. */
  get question(): Question | undefined {
    const [position] = this.queue;
    if (!position) return undefined;
    return {
      position,
      heading: `${counted(this.queue.length, 'position')} to go`,
      challenge: `${this.missed.has(position) ? 'Once more. ' : ''}You played ${position.played} here. Find a better move.`,
    };
  }

  /** Stores the answer at once, and moves on. */
  answer(found: boolean): void {
    const [position] = this.queue.splice(0, 1);
    const streak = this.missed.has(position) ? 0 : position.streak + 1;
    const days = daysByStreak[streak];
    const kept = !found ? {...position, streak: 0} : days ? {...position, streak, due: addDays(today(), days)} : [];
    if (!found) this.queue.push(position);
    if (!found) this.missed.add(position);
    const stored = this.store.settings.get(reviews);
    const positions = stored.positions.flatMap(other => (isSame(other, position) ? kept : other));
    this.store.settings.set(reviews, {...stored, positions});
  }

  get ending(): string[] {
    const [next] = this.store.settings
      .get(reviews)
      .positions.map(({due}) => due)
      .sort();
    const due = next && (next <= today() ? 'More positions are waiting.' : `The next position is due on ${next}.`);
    return [
      this.total === 0
        ? 'There is nothing to drill now.'
        : `You found ${this.total - this.missed.size} of ${this.total} at the first try.`,
      due || 'The mistakes in the games that you finish will come here.',
    ];
  }
}
