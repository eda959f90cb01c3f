import * as v from 'valibot';
import {type Action, act, actionsOf, beginGame, type Game, type GameRules} from '../engine/game.ts';
import type {Outcome} from '../engine/rules.ts';
import {formatVersion, isNewer, parseLine} from './stored-file.ts';

const Heading = v.object({version: v.literal(formatVersion), id: v.string(), setup: v.unknown()});
const StoredAction = v.union([v.picklist(['undo', 'redo', 'restart', 'assist']), v.object({move: v.unknown()})]);

export const makeAction = <Move>(action: Action<Move>): string => `${JSON.stringify(action)}\n`;

export function makeSave<Setup, State, Move>(
  kind: GameRules<Setup, State, Move>,
  game: Game<Setup, State, Move>,
): string {
  const heading = {format: 'parlour-save', version: formatVersion, game: kind.name, id: game.id, setup: game.setup};
  return `${JSON.stringify(heading)}\n${actionsOf(game).map(makeAction).join('')}`;
}

export type Reading<Setup, State, Move> = {
  readonly condition: 'whole' | 'damaged' | 'newer';
  /** Of a damaged save, the game up to the first line that cannot be played. */
  readonly game?: Game<Setup, State, Move>;
};

export function parseSave<Setup, State, Move>(
  kind: GameRules<Setup, State, Move>,
  text: string,
): Reading<Setup, State, Move> {
  const [first, ...lines] = text.trimEnd().split('\n');
  if (isNewer(parseLine(first))) return {condition: 'newer'};
  let game: Game<Setup, State, Move> | undefined;
  try {
    const {id, setup} = v.parse(Heading, JSON.parse(first));
    game = beginGame(kind.rules, id, kind.readSetup(setup));
    for (const line of lines) {
      const stored = v.parse(StoredAction, JSON.parse(line));
      const action = typeof stored === 'string' ? stored : {move: kind.readMove(stored.move)};
      const outcome: Outcome<Game<Setup, State, Move>> = act(kind.rules, game, action);
      if ('refusal' in outcome) return {condition: 'damaged', game};
      game = outcome.state;
    }
    return {condition: 'whole', game};
  } catch {
    return {condition: 'damaged', game};
  }
}
