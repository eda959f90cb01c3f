import type {ReactNode} from 'react';
import type {LoadedGame} from './loaded-game.tsx';

/** Screens that the server adds to the app for its visitors. */
export type AppExtras = {
  readonly menuItems: readonly {
    readonly label: string;
    readonly note: string;
    screen(games: readonly LoadedGame[]): ReactNode;
  }[];
  /** Two lines that the menu always shows, such as what a guest should know. */
  readonly notice?: readonly string[];
  /** Opened over the menu when no game was asked for. */
  firstScreen(games: readonly LoadedGame[]): ReactNode;
};
