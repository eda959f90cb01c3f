import {existsSync} from 'node:fs';
import {join} from 'node:path';
import type {Game} from '../../../engine/game.ts';
import {Problem} from '../../../engine/problem.ts';
import {flagsOf, type Host} from '../../../host/host.ts';
import {useHost} from '../../../ui/context.ts';
import {useMessages} from '../../../ui/messages.tsx';
import {useTask} from '../../../ui/use-task.tsx';
import {imageFolder} from '../files/image-folder.ts';
import {type SavedImages, saveImages} from '../files/images.ts';
import {zeroGame} from '../rules/game-rules.ts';
import type {Move, Setup, State} from '../rules/rules.ts';
import type {ZeroOptions} from '../run.ts';

export type FinishedGame = Game<Setup, State, Move>;

/** The images take the first game number that is free in the folder, so that they replace no other game's. */
function saveAgain(host: Host, {setup: {name, palette}, history}: FinishedGame): SavedImages {
  const {out, png = false} = flagsOf<ZeroOptions>(host, zeroGame.name);
  const folder = imageFolder(host.store, out);
  const isTaken = (number: number): boolean =>
    ['boardimage', 'diagimage'].some(prefix => existsSync(join(folder, `${prefix}${name}-${number}.jpg`)));
  let gameNumber = 1;
  while (isTaken(gameNumber)) gameNumber++;
  return saveImages({board: history.present.board, palette, name, gameNumber, folder, png});
}

/** Returns a function that writes a finished game's images again, and says where they went. */
export function useSaveImages(): (load: () => Promise<FinishedGame | undefined>) => void {
  const host = useHost();
  const {say} = useMessages();
  const runTask = useTask();
  return load =>
    runTask(
      async () => {
        const game = await load();
        if (!game) throw new Problem("That game's moves cannot be read.");
        return saveAgain(host, game);
      },
      ({names, folder}) => say(`Saved ${names[0]} and ${names[1]} in ${folder}`, 'good'),
    );
}
