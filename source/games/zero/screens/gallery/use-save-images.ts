import {useRef} from 'react';
import type {Game} from '../../../../engine/game.ts';
import {Problem} from '../../../../engine/problem.ts';
import {causeOf} from '../../../../io/failure.ts';
import {useServices} from '../../../../ui/context.ts';
import {useMessages} from '../../../../ui/messages.tsx';
import {saveBoardImages} from '../../files/images.ts';
import type {Move, Setup, State} from '../../rules/rules.ts';

export type FinishedGame = Game<Setup, State, Move>;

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
        const {name, palette} = game.setup;
        const saved = await saveBoardImages(host, {board: game.history.present.board, palette, name});
        if (saved)
          say(saved.fetchCommand ?? `Saved ${saved.names[0]} and ${saved.names[1]} in ${saved.folder}`, 'good');
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        say(error.cause ? `No images: ${causeOf(error.cause)}.` : error.message, 'bad');
      }
    });
    finishBeforeExit(queue.current);
  };
}
