import {clamp} from '../../../engine/lists.ts';
import {outputTheme, printGrid} from '../../../host/output.ts';
import {drawHistogram} from '../art/histogram.ts';

export function printHistogram(counts: readonly number[]): void {
  const theme = outputTheme();
  printGrid(drawHistogram(counts, {width: clamp(process.stdout.columns || 80, 30, 100), height: 11}, theme), theme);
}
