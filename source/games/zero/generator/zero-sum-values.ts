import {range, sum} from '../../../engine/lists.ts';
import type {Random} from '../../../engine/random.ts';
import {allLines, type Board, cellsOnLine, isWon, largestSize, largestValue} from '../rules/board.ts';

/** How many more cells may be drawn. It is a count and not a time, so that a seed gives the same board everywhere. */
type Budget = {cells: number};

const sweeps = 40;

/** The weight of a value, by how far from zero it leaves its crossing line. A steeper fall gets stuck more often. */
const favour = range(largestValue * largestSize + 1).map(error => Math.exp(-2.2 * Math.sqrt(error)));

/** Part of a line that will sum to zero is never further from zero than this. */
const reach = largestValue * Math.floor(largestSize / 2);
const width = 2 * (reach + largestValue) + 1;
const zeroAt = reach + largestValue;

/** Draws one of each cell's choices so that they sum to zero, each way in proportion to the product of its weights. */
function drawLine(choices: readonly number[][], weights: readonly number[][], random: Random): number[] | undefined {
  // `ways` holds, for each count of cells from the left and each sum, the weight of the ways to make it.
  const ways = new Float64Array((choices.length + 1) * width);
  ways[zeroAt] = 1;
  choices.forEach((values, place) => {
    const most = largestValue * Math.min(place, choices.length - place);
    for (let at = place * width + zeroAt - most; at <= place * width + zeroAt + most; at++) {
      if (ways[at] === 0) continue;
      for (let index = 0; index < values.length; index++)
        ways[at + width + values[index]] += ways[at] * weights[place][index];
    }
  });
  let at = choices.length * width + zeroAt;
  if (ways[at] === 0) return undefined;
  const line: number[] = [];
  for (let place = choices.length - 1; place >= 0; place--) {
    let left = random.fraction() * ways[at];
    for (const [index, value] of choices[place].entries()) {
      const weight = ways[at - width - value] * weights[place][index];
      if (weight > 0 && left >= 0) line[place] = value;
      left -= weight;
    }
    at -= width + line[place];
  }
  return line;
}

/**
 * A won board in which each cell has one of its choices, if one is found. Each row is drawn afresh among those that
 * sum to zero, favouring values that bring their columns near zero. Then the columns are, and so on.
 */
export function zeroSumValues(
  choices: readonly (readonly number[][])[],
  random: Random,
  budget: Budget,
): Board | undefined {
  const board = choices.map(row => row.map(() => 0));
  const lines = allLines(board.length).map(line => ({kind: line.kind, cells: cellsOnLine(line, board.length)}));
  for (let sweep = 0; sweep < sweeps && budget.cells > 0; sweep++) {
    for (const {kind, cells} of lines) {
      const options = cells.map(({row, column}) => choices[row][column]);
      const weights = cells.map(({row, column}, place) => {
        const crossing = kind === 'row' ? board.reduce((total, each) => total + each[column], 0) : sum(board[row]);
        return options[place].map(value => favour[Math.abs(crossing - board[row][column] + value)]);
      });
      budget.cells -= cells.length;
      const values = drawLine(options, weights, random);
      if (!values) return undefined;
      for (const [place, {row, column}] of cells.entries()) board[row][column] = values[place];
    }
    if (isWon(board)) return board;
  }
  return undefined;
}
