import {useMessages} from '../../../../ui/messages.tsx';
import {findPuzzle, typedBoard} from '../../files/puzzles.ts';
import {usePlayerGames} from '../hooks.ts';
import {usePlay} from '../play/play.tsx';

/** Returns a function that asks for a board's path or code, and plays it. */
export function useOpenBoard(): (initial?: string) => void {
  const {host} = usePlayerGames();
  const {ask} = useMessages();
  const play = usePlay();
  const onSubmit = (text: string): string | undefined =>
    text.trim()
      ? void play(() => findPuzzle(host, typedBoard(host, text)))
      : `Type ${host.files ? 'the path of a CSV file, or ' : ''}a code.`;
  const label = host.files ? 'Path or code:' : 'Code:';
  return (initial = '') => ask({label, verb: 'open', longest: 1000, isPath: host.files, initial, onSubmit});
}
