import type {GameEntry} from '../../../app/game-entry.ts';
import type {Choices} from '../choices.ts';
import {candyGame, gameTitle} from '../rules/game-rules.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import {drawEmblem} from './emblem.ts';
import {LobbyScreen} from './lobby.ts';
import {PlayScreen} from './play.tsx';

export const candyEntry = (choices: Choices): GameEntry<Setup, State, Move> => ({
  title: gameTitle,
  blurb: 'Race the computer to the castle, or simulate a million games.',
  kind: candyGame,
  emblem: drawEmblem,
  lobby: shell => new LobbyScreen(shell, choices),
  play: (shell, race) => new PlayScreen(shell, race),
});
