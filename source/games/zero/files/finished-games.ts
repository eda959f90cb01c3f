export type {ImageStatus} from '../play/finished-games.ts';
