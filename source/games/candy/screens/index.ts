import type {GameScreens} from '../../../host/game-definition.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import {candySettings} from '../settings.ts';
import {Board} from './board-view.tsx';
import {Emblem} from './emblem.tsx';
import {Lobby} from './lobby.tsx';
import {Play} from './play.tsx';

export const screens: GameScreens<Setup, State, Move> = {
  Emblem,
  Lobby,
  Play,
  Board,
  wideBoard: true,
  settings: [
    {setting: candySettings.speed, label: 'Candy Land walking', note: 'How fast the pawns walk.'},
    {
      setting: candySettings.odds,
      label: 'Candy Land chances',
      note: "When each player's chance of winning is shown.",
      spell: odds => (odds === 'alone' ? 'for one person' : odds ? 'always' : 'never'),
    },
  ],
};
