import {clamp} from '../../core/lists.ts';
import {drawHistogram} from '../../games/candy/art/histogram.ts';
import {outputTheme, printGrid} from '../output.ts';

export function printHistogram(counts: readonly number[]): void {
  const theme = outputTheme();
  printGrid(drawHistogram(counts, {width: clamp(process.stdout.columns || 80, 30, 100), height: 11}, theme), theme);
}
