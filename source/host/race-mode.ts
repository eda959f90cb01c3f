import type {Result} from '../storage/results.ts';
import type {Host} from './host.ts';

/** A choice that the opener of a race makes, as a row of the form or as the flag `--NAME`. */
export type RaceOption = {
  readonly name: string;
  readonly label: string;
  readonly note: string;
  /** `[false, true]` makes a flag that takes no value. */
  readonly choices: readonly (string | number | boolean)[];
  readonly default: string | number | boolean;
};

export type RaceOptions = Readonly<Record<string, RaceOption['default']>>;

/** How a player stands. Everyone sees it, so it must not give away an answer. */
export type Standing = {
  readonly reachedGoal: boolean;
  /** What the player has spent, which never falls. Of those who reach the goal, the lowest wins, then the earliest. */
  readonly cost: number;
  /** Decides the race if no one reaches the goal. */
  readonly score: number;
  /** How far the player has come, from 0 to 1. */
  readonly share: number;
  /** A few characters for the title row. */
  readonly brief: string;
  readonly text: string;
};

/** A race as its opener chose it. */
export type Contest<Setup, State, Move> = {
  /** Shown before the start, so it must not give the board away. */
  readonly description: string;
  /** What wins the race, as a short sentence for the play screen. */
  readonly goal: string;
  /** `round` is 0 for the first race, and counts the rematches. */
  deal(names: readonly string[], seed: number, round: number): Promise<Setup> | Setup;
  standing(state: State, seat: number): Standing;
  /** Given if all play in one game, and not each in a copy. `defaultMove` is played for someone who is away. */
  readonly turns?: {seatToPlay(state: State): number; readonly defaultMove: Move};
};

/** How visitors race at a game. */
export type RaceMode<Setup, State, Move> = {
  readonly options: readonly RaceOption[];
  /** Help for the command's optional argument, if it takes one. */
  readonly argument?: {readonly name: string; readonly note: string};
  /** Throws a Problem if the argument will not do. */
  prepare(
    host: Host,
    options: RaceOptions,
    argument?: string,
  ): Promise<Contest<Setup, State, Move>> | Contest<Setup, State, Move>;
};

/** A player's first attempt at one of a day's puzzles. */
export type DailyAttempt = Pick<Result, 'won' | 'assisted' | 'finishedAt'> & {
  readonly puzzle: string;
  /** The lower ranks higher, among attempts that are alike in being won and in being assisted. */
  readonly cost: number;
  readonly text: string;
};
