import {clamp} from '../../../engine/lists.ts';
import {Grid} from '../../../graphics/grid.ts';
import type {Host} from '../../../host/host.ts';
import {outputTheme} from '../../../host/look.ts';
import {reportingHost} from '../../../host/reporting-host.ts';
import {makePng} from '../../../io/image-codecs.ts';
import {describeOutput, openOutput} from '../../../io/output-file.ts';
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
  const picture = makePng(drawPoster(layout));
  const file = openOutput(host.userPath(options.out), host.output.stream, 'binary');
  file.write(picture);
  file.finish();
  reportingHost(host, options.out).output.print(describeOutput(file));
}
