import {Problem} from '../../../core/problem.ts';
import type {Random} from '../../../core/random.ts';
import {grouped} from '../../../core/words.ts';
import {limits} from '../limits.ts';
import type {MoveTable} from '../move-table.ts';
import type {Tally} from './summary.ts';

export type Deal = {readonly players: number; readonly withReplacement: boolean};

/** Each game's length in the winner's turns, and each seat's wins. */
export type Games = {readonly lengths: Int32Array; readonly wins: number[]};

const endless = (): Problem =>
  new Problem(`A game passed the limit of ${grouped(limits.turns)} turns. This deck may never reach the castle.`);

const noiseBits = 16;
const noiseMask = 2 ** noiseBits - 1;
const noise = new Uint16Array(4096);

/** A card needs few random bits, so each number from the generator serves two. */
function refillNoise(random: Random): void {
  for (let index = 0; index < noise.length; index += 2) {
    const word = random.next();
    noise[index] = word;
    noise[index + 1] = word >>> noiseBits;
  }
}

/** Lemire's test: rejecting these few products of noise and `bound` makes every pick equally likely. */
const isUnfair = (product: number, bound: number): boolean =>
  (product & noiseMask) < bound && (product & noiseMask) < (noiseMask + 1) % bound;

/** The loop that nearly all the time goes to. The deck is shuffled as it is drawn, one swap a card. */
function playAlone(table: MoveTable, games: number, advance: number, random: Random): Games {
  const {castle, kinds, leadsTo, lostTurns} = table;
  const deck = table.deck.slice();
  const lengths = new Int32Array(games);
  let used = noise.length;
  for (let game = 0; game < games; game++) {
    let [square, turns, drawn] = [0, 0, 0];
    while (square !== castle) {
      if (turns >= limits.turns) throw endless();
      if (used === noise.length) {
        refillNoise(random);
        used = 0;
      }
      if (drawn === deck.length) drawn = 0;
      const product = Math.imul(noise[used++], deck.length - drawn);
      if (isUnfair(product, deck.length - drawn)) continue;
      const pick = drawn + (product >>> noiseBits);
      const card = deck[pick];
      deck[pick] = deck[drawn];
      deck[drawn] = card;
      drawn += advance;
      const move = square * kinds + card;
      turns += 1 + lostTurns[move];
      square = leadsTo[move];
    }
    lengths[game] = turns;
  }
  return {lengths, wins: [games]};
}

function playTogether(table: MoveTable, games: number, players: number, advance: number, random: Random): Games {
  const {castle, kinds, leadsTo, lostTurns} = table;
  const deck = table.deck.slice();
  const lengths = new Int32Array(games);
  const wins = new Array<number>(players).fill(0);
  const [squares, losesTurn] = [new Int32Array(players), new Uint8Array(players)];
  for (let game = 0; game < games; game++) {
    squares.fill(0);
    losesTurn.fill(0);
    for (let turn = 0, drawn = 0; lengths[game] === 0; turn++) {
      if (turn === limits.turns) throw endless();
      const seat = turn % players;
      if (losesTurn[seat]) {
        losesTurn[seat] = 0;
        continue;
      }
      const pick = drawn + random.below(deck.length - drawn);
      const card = deck[pick];
      deck[pick] = deck[drawn];
      deck[drawn] = card;
      drawn = (drawn + advance) % deck.length;
      const move = squares[seat] * kinds + card;
      losesTurn[seat] = lostTurns[move];
      squares[seat] = leadsTo[move];
      if (squares[seat] !== castle) continue;
      wins[seat]++;
      lengths[game] = Math.floor(turn / players) + 1;
    }
  }
  return {lengths, wins};
}

/** Plays games from the move table, each with a full deck. */
export function playGames(table: MoveTable, games: number, {players, withReplacement}: Deal, random: Random): Games {
  // With replacement, the line between drawn cards and the rest never moves.
  const advance = withReplacement ? 0 : 1;
  return players === 1
    ? playAlone(table, games, advance, random)
    : playTogether(table, games, players, advance, random);
}

export function tallyOf({lengths, wins}: Games): Tally {
  const counts: number[] = [];
  for (let game = 0; game < lengths.length; game++) {
    while (counts.length <= lengths[game]) counts.push(0);
    counts[lengths[game]]++;
  }
  return {counts, wins};
}
