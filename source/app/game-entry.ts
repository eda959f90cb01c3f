import type {GameRules} from '../engine/game.ts';
import type {Session} from '../engine/session.ts';
import type {Grid, Size} from '../graphics/grid.ts';
import type {Theme} from '../graphics/theme.ts';
import type {Screen} from './screen.ts';
import type {Shell} from './shell.ts';

/** A game, as the menu knows it. */
export interface GameEntry<Setup = unknown, State = unknown, Move = unknown> {
  readonly title: string;
  /** One line that makes a stranger want to play. */
  readonly blurb: string;
  readonly kind: GameRules<Setup, State, Move>;
  /** A picture for the menu, no larger than the room. */
  emblem(room: Size, theme: Theme): Grid;
  /** Where a new game is chosen. */
  lobby(shell: Shell): Screen;
  play(shell: Shell, session: Session<Setup, State, Move>): Screen;
  /** Lines to leave on the normal screen. */
  farewell?(): string[];
}

/** Opens a game over its lobby, so that going back leads there. */
export const screensFor = <Setup, State, Move>(
  shell: Shell,
  game: GameEntry<Setup, State, Move>,
  session: Session<Setup, State, Move> | undefined,
): Screen[] => [game.lobby(shell), ...(session ? [game.play(shell, session)] : [])];
