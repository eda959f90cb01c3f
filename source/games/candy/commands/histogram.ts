import {clamp} from '../../../engine/lists.ts';
import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {drawHistogram} from '../art/histogram.ts';

export function printHistogram(host: Host, counts: readonly number[]): void {
  const theme = outputTheme(host);
  host.output.printGrid(
    drawHistogram(counts, {width: clamp(host.output.stream.columns || 80, 30, 100), height: 11}, theme),
    theme,
  );
}
