export {PlayerGames as ZeroRun, playerGames as runOf} from '../play/player-games.ts';
export type {ZeroOptions} from './options.ts';
