import type {GameEntry} from '../../../shell/game-entry.ts';
import {gameTitle, twenty48Kind, type Variant} from '../kind.ts';
import {type Direction, type Setup, type State, sizes} from '../rules.ts';
import {drawEmblem} from './emblem.ts';
import {LobbyScreen} from './lobby.ts';
import {PlayScreen} from './play.tsx';

export const twenty48Entry = (
  variant: Variant = {size: sizes.usual, rules: 'standard'},
): GameEntry<Setup, State, Direction> => ({
  title: gameTitle,
  blurb: 'Slide and merge the tiles, with undo, music and a computer player.',
  kind: twenty48Kind,
  emblem: drawEmblem,
  lobby: shell => new LobbyScreen(shell, variant),
  play: (shell, match) => new PlayScreen(shell, match),
});
