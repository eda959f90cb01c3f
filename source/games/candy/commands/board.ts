import {clamp} from '../../../engine/lists.ts';
import {Grid} from '../../../graphics/grid.ts';
import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {writeAtomically} from '../../../io/atomic-write.ts';
import {makePng} from '../../../io/image-codecs.ts';
import {drawWholeBoard, legend} from '../art/board.ts';
import {drawPoster} from '../art/poster.ts';
import type {Layout} from '../rules/layout.ts';
import type {GameOptions} from './arguments.ts';
import {chosenGame} from './chosen-game.ts';

const rowsForKeyAndPrompt = 4;

function printBoard(host: Host, layout: Layout): void {
  const theme = outputTheme(host);
  const width = clamp(host.output.stream.columns || 80, 40, 160);
  const height = clamp((host.output.stream.rows || 24) - rowsForKeyAndPrompt, 17, Math.max(17, Math.floor(width / 4)));
  host.output.printGrid(drawWholeBoard(layout, {width, height}, theme), theme);
  const text = legend.map(({symbol, meaning}) => `${symbol} ${meaning}`).join('   ');
  const key = new Grid(Math.max(width, text.length), 2);
  key.writeCentred(0, 1, key.width, text, theme.tones.muted);
  host.output.printGrid(key, theme);
}

export function showBoard(host: Host, options: GameOptions & {readonly out?: string}): void {
  const {layout} = chosenGame(options);
  if (options.out === undefined) {
    printBoard(host, layout);
    return;
  }
  const replaced = writeAtomically(options.out, makePng(drawPoster(layout)));
  host.output.print(`${replaced ? 'Replaced' : 'Wrote'} ${options.out}`);
}
