import {type ReactNode, useEffect, useState} from 'react';
import {present} from '../engine/history.ts';
import {clamp} from '../engine/lists.ts';
import {timeSince} from '../io/calendar.ts';
import {resumeSession} from '../storage/autosave.ts';
import type {Saves} from '../storage/saves.ts';
import {arrows, choose, offsets} from '../ui/bindings.ts';
import {useHost, useRoom} from '../ui/context.ts';
import {Label} from '../ui/label.tsx';
import {List} from '../ui/list.tsx';
import {useMessages} from '../ui/messages.tsx';
import {useNavigation} from '../ui/navigation.tsx';
import {Page} from '../ui/page.tsx';
import {useKeys} from '../ui/use-keys.ts';
import {type LoadedGame, screensFor} from './loaded-game.tsx';

type Row = {readonly game: LoadedGame; readonly path: string; readonly savedAt: number; readonly summary: string};

const help = ['A game is kept, with its undo history, from its first move until it ends.'];

function readRows(saves: Saves, games: readonly LoadedGame[]): Row[] {
  return saves.list().flatMap(({game: id, path, savedAt}) => {
    const game = games.find(({definition}) => definition.id === id);
    const saved = game && saves.read(game.rules, path);
    if (!game || !saved) return [];
    const summary = game.rules.describe(saved.game.setup, present(saved.game.history));
    return [{game, path: saved.file?.path ?? path, savedAt, summary}];
  });
}

export function Unfinished({games}: {readonly games: readonly LoadedGame[]}): ReactNode {
  const {store} = useHost();
  const room = useRoom();
  const {say, confirm} = useMessages();
  const {replace, back} = useNavigation();
  const [rows, setRows] = useState<Row[]>([]);
  const [index, setIndex] = useState(0);
  useEffect(() => setRows(readRows(store.saves, games)), [store, games]);
  const selected = clamp(index, 0, rows.length - 1);
  const chosen = rows[selected];

  const resume = ({game, path}: Row): void => {
    const saved = store.saves.read(game.rules, path);
    if (saved) replace(...screensFor(game, resumeSession(store, game.rules, saved)));
    else {
      setRows(readRows(store.saves, games));
      say('Another copy of Parlour has taken that game; here is the list as it is now.', 'warning');
    }
  };
  const remove = (): void => {
    store.saves.delete(chosen.path);
    setRows(rows.toSpliced(selected, 1));
  };
  useKeys(
    chosen
      ? [
          arrows('move', direction => setIndex(selected + offsets[direction].down), '↑↓'),
          choose('play on', () => resume(chosen)),
          {
            keys: ['x', 'delete'],
            label: 'delete',
            help: 'delete the game',
            run: () => confirm('Delete this game for good?', remove),
          },
        ]
      : [choose('go on', back)],
  );

  const status = chosen && {text: `Game ${selected + 1} of ${rows.length}, last played ${timeSince(chosen.savedAt)}.`};
  return (
    <Page title="Unfinished games" help={help} status={status}>
      {chosen ? (
        <List
          rows={rows.map(({game, summary}) => ({label: game.definition.title, detail: summary}))}
          selected={selected}
          labelWidth={17}
          width={Math.min(room.width - 2, 70)}
          mostRows={room.height - 2}
          onClick={at => resume(rows[at])}
        />
      ) : (
        <Label tone="muted">There are no unfinished games.</Label>
      )}
    </Page>
  );
}
