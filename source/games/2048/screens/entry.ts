import type {GameEntry} from '../../../app/game-entry.ts';
import {gameTitle, twenty48Game, type Variant} from '../rules/game-rules.ts';
import {type Direction, type Setup, type State, sizes} from '../rules/rules.ts';
import {drawEmblem} from './emblem.ts';
import {LobbyScreen} from './lobby.ts';
import {PlayScreen} from './play.tsx';

export const twenty48Entry = (
  variant: Variant = {size: sizes.default, rules: 'standard'},
): GameEntry<Setup, State, Direction> => ({
  title: gameTitle,
  blurb: 'Slide and merge the tiles, with undo, music and a computer player.',
  kind: twenty48Game,
  emblem: drawEmblem,
  lobby: shell => new LobbyScreen(shell, variant),
  play: (shell, match) => new PlayScreen(shell, match),
});
