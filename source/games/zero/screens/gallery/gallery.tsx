import {Box} from 'ink';
import {memo, type ReactNode, useCallback, useEffect, useState} from 'react';
import {range} from '../../../../engine/lists.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {pictureGrid} from '../../../../graphics/picture-grid.ts';
import {localTime} from '../../../../io/calendar.ts';
import type {Archive} from '../../../../storage/archive.ts';
import type {Result} from '../../../../storage/results.ts';
import {arrows, choose, offsets} from '../../../../ui/bindings.ts';
import {Canvas} from '../../../../ui/canvas.tsx';
import {Clickable} from '../../../../ui/clickable.tsx';
import {useHost, useRoom, useTheme} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useKeys} from '../../../../ui/use-keys.ts';
import {usePagedList} from '../../../../ui/use-paged-list.ts';
import {titleOf, zeroGame} from '../../rules/game-rules.ts';
import {pictureOf} from '../../rules/palette.ts';
import {type FinishedGame, useSaveImages} from './use-save-images.ts';

const help = ["The picture that each finished game made. Saving a game's images again replaces no other game's."];

/** A record with neither details nor a label has no moves, and is passed over without a look at the disk. */
function* resultsWithPictures(archive: Archive): Generator<Result> {
  for (const result of archive.latest(zeroGame.name))
    if ((result.details || result.label) && archive.hasMoves(result)) yield result;
}

/** Reads the games that are in view. One that cannot be read is in the map, as undefined. */
function useGames(archive: Archive, results: readonly Result[]): ReadonlyMap<string, FinishedGame | undefined> {
  const [games, setGames] = useState(new Map<string, FinishedGame | undefined>());
  const missing = JSON.stringify(results.map(({id}) => id).filter(id => !games.has(id)));
  useEffect(() => {
    const ids: string[] = JSON.parse(missing);
    if (ids.length === 0) return;
    const loading = ids.map(async id => [id, await archive.load(zeroGame, id)] as const);
    void Promise.all(loading).then(loaded => setGames(now => new Map([...now, ...loaded])));
  }, [archive, missing]);
  return games;
}

/** A card is a picture of `side` pixels a side, two to a row, with a border and a caption. */
function layOut(room: Size): {side: number; card: Size; across: number; down: number} {
  const side = room.height >= 36 && room.width >= 110 ? 18 : room.height >= 20 ? 14 : 10;
  const card = {width: side + 4, height: side / 2 + 3};
  return {side, card, across: Math.floor(room.width / card.width), down: Math.floor(room.height / card.height)};
}

const BoardPicture = memo(({game, side}: {readonly game: FinishedGame; readonly side: number}): ReactNode => {
  const theme = useTheme();
  const {board} = game.history.present;
  const fitting = Math.floor(side / board.length);
  // Without half blocks a square must be whole rows.
  const square = theme.halfBlocks || fitting === 1 ? fitting : fitting - (fitting % 2);
  return <Canvas grid={pictureGrid(pictureOf(board, game.setup.palette, square), theme)} />;
});

export function Gallery(): ReactNode {
  const [{store, images}, room] = [useHost(), useRoom()];
  const {archive} = store;
  const {back} = useNavigation();
  const saveImages = useSaveImages();
  const {side, card, across, down} = layOut(room);
  const perPage = across * down;
  const list = usePagedList(
    useCallback(() => resultsWithPictures(archive), [archive]),
    perPage,
  );
  const first = list.selected - (list.selected % perPage);
  const shown = list.items.slice(first, first + perPage);
  const games = useGames(archive, shown);
  const chosen: Result | undefined = list.items[list.selected];

  const save = (): void => saveImages(() => archive.load(zeroGame, list.items[list.selected].id));
  const move = arrows('move', direction => {
    const wanted = list.selected + offsets[direction].across + across * offsets[direction].down;
    if (wanted >= 0) list.select(wanted);
  });
  const canSave = images !== undefined;
  const saveKeys = canSave ? [choose('save images', save)] : [];
  useKeys(chosen ? [move, ...saveKeys, ...list.jumpKeys] : [choose('go on', back)]);

  const cardOf = ({id}: Result, index: number): ReactNode => {
    const [game, isChosen] = [games.get(id), index === list.selected];
    return (
      <Clickable
        key={id}
        {...card}
        flexDirection="column"
        alignItems="center"
        borderStyle={isChosen ? 'double' : 'round'}
        borderDimColor={!isChosen}
        onClick={() => (isChosen && canSave ? save() : list.select(index))}
      >
        <Box height={side / 2} alignItems="center" flexShrink={0}>
          {game && <BoardPicture game={game} side={side} />}
        </Box>
        <Label tone={isChosen ? 'accent' : 'muted'} bold={isChosen}>
          {isChosen && '▸ '}
          {game ? titleOf(game.setup).replace(/daily \d{4}-/, 'daily ') : games.has(id) && 'damaged'}
        </Label>
      </Clickable>
    );
  };
  const status = chosen && {
    text: `${chosen.won ? 'Won' : 'Lost'} ${localTime(chosen.finishedAt)}: ${chosen.label ?? zeroGame.label?.(chosen)}.`,
  };
  return (
    <Page title="Gallery" subtitle={chosen && `picture ${list.place}`} help={help} status={status}>
      {!chosen && <Label tone="muted">Finish a game of Zero, and its picture appears here.</Label>}
      {range(chosen ? down : 0).map(row => (
        <Box key={row} width={across * card.width} height={card.height} flexShrink={0}>
          {shown
            .slice(row * across, (row + 1) * across)
            .map((result, column) => cardOf(result, first + row * across + column))}
        </Box>
      ))}
    </Page>
  );
}
