import {clamp} from '../../../engine/lists.ts';
import {Grid} from '../../../graphics/grid.ts';
import {outputTheme, print, printGrid} from '../../../host/output.ts';
import {writeAtomically} from '../../../io/atomic-write.ts';
import {makePng} from '../../../io/image-codecs.ts';
import {drawWholeBoard, legend} from '../art/board.ts';
import {drawPoster} from '../art/poster.ts';
import type {Layout} from '../rules/layout.ts';
import type {GameOptions} from './arguments.ts';
import {chosenGame} from './chosen-game.ts';

const rowsForKeyAndPrompt = 4;

function printBoard(layout: Layout): void {
  const theme = outputTheme();
  const width = clamp(process.stdout.columns || 80, 40, 160);
  const height = clamp((process.stdout.rows || 24) - rowsForKeyAndPrompt, 17, Math.max(17, Math.floor(width / 4)));
  printGrid(drawWholeBoard(layout, {width, height}, theme), theme);
  const text = legend.map(({symbol, meaning}) => `${symbol} ${meaning}`).join('   ');
  const key = new Grid(Math.max(width, text.length), 2);
  key.writeCentred(0, 1, key.width, text, theme.tones.muted);
  printGrid(key, theme);
}

export function showBoard(options: GameOptions & {readonly out?: string}): void {
  const {layout} = chosenGame(options);
  if (options.out === undefined) {
    printBoard(layout);
    return;
  }
  const replaced = writeAtomically(options.out, makePng(drawPoster(layout)));
  print(`${replaced ? 'Replaced' : 'Wrote'} ${options.out}`);
}
