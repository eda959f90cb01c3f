import type {GameEntry} from '../../../shell/game-entry.ts';
import {type Choices, usualChoices} from '../choices.ts';
import {candyKind, gameTitle} from '../kind.ts';
import type {Move, Setup, State} from '../rules.ts';
import {drawEmblem} from './emblem.ts';
import {LobbyScreen} from './lobby.ts';
import {PlayScreen} from './play.tsx';

export const candyEntry = (choices: Choices = usualChoices()): GameEntry<Setup, State, Move> => ({
  title: gameTitle,
  blurb: 'Race the computer to the castle, or simulate a million games.',
  kind: candyKind,
  emblem: drawEmblem,
  lobby: shell => new LobbyScreen(shell, choices),
  play: (shell, race) => new PlayScreen(shell, race),
});
