import type {AnyGame} from '../host/game-definition.ts';
import {twenty48} from './2048/index.ts';
import {candy} from './candy/index.ts';
import {zero} from './zero/index.ts';

/** In the menu's order. Nothing else outside a game's folder names it. */
export const games: readonly AnyGame[] = [zero, candy, twenty48];
