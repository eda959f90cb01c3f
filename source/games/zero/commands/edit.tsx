import type {ReactNode} from 'react';
import type {Host} from '../../../host/host.ts';
import {findFile} from '../files/find-files.ts';
import {runOf, type ZeroOptions} from '../files/run.ts';
import {zeroGame} from '../rules/game-rules.ts';
import {Editor} from '../screens/editor/editor.tsx';
import {blankPosition} from '../screens/editor/positions.ts';
import {findSource, type Source} from '../screens/editor/sources.ts';

/** Reads the board and the colours, so that a bad file is refused before the screen opens. */
export async function editorScreen(host: Host, wanted: string | undefined, options: ZeroOptions): Promise<ReactNode> {
  // The editor is for making files, so a player who may not use files is refused now.
  host.userPath(wanted ?? '.');
  host.flags.set(zeroGame.name, options);
  let source: Source | undefined;
  if (wanted !== undefined) {
    const isNewFile = /\.csv$/i.test(wanted) && !findFile(wanted);
    source = isNewFile ? {position: blankPosition(), path: wanted} : await findSource(host, wanted, options.boards);
  }
  return <Editor source={source} palette={runOf(host).palette} />;
}
