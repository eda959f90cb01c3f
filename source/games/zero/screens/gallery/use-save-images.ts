import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {useRef} from 'react';
import type {Game} from '../../../../engine/game.ts';
import {Problem} from '../../../../engine/problem.ts';
import {flagsOf, type Host} from '../../../../host/host.ts';
import {causeOf} from '../../../../io/failure.ts';
import {useServices} from '../../../../ui/context.ts';
import {useMessages} from '../../../../ui/messages.tsx';
import {imageFolder} from '../../files/image-folder.ts';
import {type SavedImages, saveImages} from '../../files/images.ts';
import type {ZeroOptions} from '../../files/run.ts';
import {zeroGame} from '../../rules/game-rules.ts';
import type {Move, Setup, State} from '../../rules/rules.ts';

export type FinishedGame = Game<Setup, State, Move>;

/** The images take the first game number that is free in the folder, so that they replace no other game's. */
function saveAgain(host: Host, {setup: {name, palette}, history}: FinishedGame): Promise<SavedImages> {
  const {out, png = false} = flagsOf<ZeroOptions>(host, zeroGame.name);
  const folder = imageFolder(host.store, out);
  const isTaken = (number: number): boolean =>
    ['boardimage', 'diagimage'].some(prefix => existsSync(join(folder, `${prefix}${name}-${number}.jpg`)));
  let gameNumber = 1;
  while (!host.visitor && isTaken(gameNumber)) gameNumber++;
  const visitorImages = host.visitor?.images;
  return saveImages({board: history.present.board, palette, name, gameNumber, folder, png, visitorImages});
}

/** Returns a function that writes a finished game's images again, and says where they went. */
export function useSaveImages(): (load: () => Promise<FinishedGame | undefined>) => void {
  const {host, finishBeforeExit} = useServices();
  const {say} = useMessages();
  // One game is saved at a time, or two could take the same number.
  const queue = useRef(Promise.resolve());
  return load => {
    queue.current = queue.current.then(async () => {
      try {
        const game = await load();
        if (!game) throw new Problem("That game's moves cannot be read.");
        const {names, folder, fetchCommand} = await saveAgain(host, game);
        say(fetchCommand ?? `Saved ${names[0]} and ${names[1]} in ${folder}`, 'good');
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        say(error.cause ? `No images: ${causeOf(error.cause)}.` : error.message, 'bad');
      }
    });
    finishBeforeExit(queue.current);
  };
}
