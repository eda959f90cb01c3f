import type {GameScreens} from '../../../host/game-definition.ts';
import type {Direction, Setup, State} from '../rules/rules.ts';
import {Emblem, Lobby} from './lobby.tsx';
import {Play} from './play.tsx';

export const screens: GameScreens<Setup, State, Direction> = {Emblem, Lobby, Play};
