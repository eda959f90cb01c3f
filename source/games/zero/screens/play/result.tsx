import {relative} from 'node:path';
import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {orProblem, Problem} from '../../../../engine/problem.ts';
import type {Size} from '../../../../graphics/grid.ts';
import type {Picture} from '../../../../graphics/picture.ts';
import {causeOf} from '../../../../io/failure.ts';
import {expandHome} from '../../../../io/typed-path.ts';
import {choose} from '../../../../ui/bindings.ts';
import {useHost, useRoom} from '../../../../ui/context.ts';
import {Label} from '../../../../ui/label.tsx';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {Page} from '../../../../ui/page.tsx';
import {useKeys} from '../../../../ui/use-keys.ts';
import {useSession} from '../../../../ui/use-session.ts';
import {useTask} from '../../../../ui/use-task.tsx';
import {readPreviews, type SavedImages} from '../../files/images.ts';
import {isWon, score} from '../../rules/board.ts';
import {starRow} from '../../rules/rating.ts';
import type {ZeroSession} from '../../run.ts';
import {gameTitle, rulesInBrief, verdict, whyItEnded} from '../../wording.ts';
import {BoardWithPanel, panelWidths, windowNeededFor} from '../board/board-with-panel.tsx';
import {useRun, useSolutions} from '../hooks.ts';
import {ImagePreview} from '../image-preview.tsx';
import {Replay} from './replay.tsx';

type Images = {readonly saved?: SavedImages; readonly previews?: Picture[]; readonly failure?: string};

const imagesFrom = (outcome: SavedImages | Problem): Images =>
  outcome instanceof Problem
    ? {failure: causeOf(outcome.cause ?? outcome)}
    : {saved: outcome, previews: readPreviews(outcome)};

function whereSaved(folder: string): string {
  const place = relative('.', folder) || 'the current folder';
  return place.startsWith('..') ? folder : place;
}

export function Result({session, onPlayAgain}: {readonly session: ZeroSession; onPlayAgain(): void}): ReactNode {
  const [host, run, window] = [useHost(), useRun(), useRoom()];
  const {say, ask} = useMessages();
  const {open, back} = useNavigation();
  const runTask = useTask();
  const {game, setup, state, setBest} = useSession(session);
  const [images, setImages] = useState<Images>();
  const [streak] = useState(() => (setup.daily ? run.streak() : undefined));
  useSolutions([setup.board]);
  useEffect(() => {
    if (!images) setImages(imagesFrom(run.finish(session)));
  }, [images, run, session]);
  const {saved, previews, failure} = images ?? {};

  const saveElsewhere = (text: string): string | undefined => {
    if (!text.trim()) return 'Type a folder.';
    const outcome = imagesFrom(orProblem(() => run.saveImages(session, expandHome(host.userPath(text)))));
    setImages({...images, failure: undefined, ...outcome});
    return outcome.failure && `Not there: ${outcome.failure}.`;
  };
  const openReplay = (): void =>
    runTask(
      () => run.solver.solve(setup.board),
      solution => {
        if (solution.moves.length === 0) say('This board is won as it stands, so there is nothing to replay.');
        else open(<Replay setup={setup} solution={solution} />);
      },
    );
  const replay = {keys: ['p'], label: 'shortest win', help: 'step through a shortest win', run: openReplay};
  const elsewhere = {
    keys: ['o'],
    label: 'other folder',
    help: 'save the images elsewhere',
    run: () =>
      ask({label: 'Folder for the images:', verb: 'save', longest: 1000, isPath: true, onSubmit: saveElsewhere}),
  };
  useKeys([
    {...choose('another game', back), keys: ['enter', ' ', 'n'], help: 'another game; also n'},
    ...(saved ? [replay, elsewhere] : [elsewhere, replay]),
    {keys: ['r'], label: 'again', help: 'play this board again', run: onPlayAgain},
  ]);

  // Names too long for the panel change places with the reason for the ending, if the message row can hold them.
  const [boardName = '', diagonalName] = saved?.names ?? [];
  const namesText = `Saved ${boardName} and ${diagonalName}`;
  const namesInStatus = boardName.length > panelWidths.least && namesText.length <= window.width - 2;
  const status = ((): Message | undefined => {
    if (!saved) return failure ? {text: `No images: ${failure}. Your points are kept.`, tone: 'bad'} : undefined;
    if (namesInStatus) return {text: namesText, tone: 'accent'};
    return {text: `${whyItEnded(state)} The images are in ${whereSaved(saved.folder)}.`};
  })();
  const notes = [
    ...(setBest && state.turnsUsed > 0 ? ['Your best on this board'] : []),
    ...(game.assisted ? ['Assisted by hints'] : []),
    ...(streak === undefined ? [] : [`Daily streak: ${streak}`]),
  ];
  const captions = namesInStatus ? [whyItEnded(state)] : (saved?.names ?? []);

  const panel = (room: Size): ReactNode => {
    const captionRows = captions.length * Math.ceil((captions[0]?.length ?? 0) / room.width);
    const height = room.height - notes.length - captionRows - 7;
    const fits = previews && 2 * height >= previews[0].height;
    return (
      <>
        <Label bold tone={isWon(state.board) ? 'good' : 'warning'}>
          {verdict(state)}
        </Label>
        <Label bold>Points: {score(state.board)}</Label>
        <Label>{run.rating(session, starRow)}</Label>
        {notes.map(note => (
          <Label key={note} tone="muted">
            {note}
          </Label>
        ))}
        <Box marginY={1}>{fits && <ImagePreview pictures={previews} width={room.width} height={height} />}</Box>
        {captions.map(caption => (
          <Label key={caption} tone={namesInStatus ? 'plain' : 'accent'} wrap={fits ? 'wrap' : 'truncate-middle'}>
            {caption}
          </Label>
        ))}
        {saved && saved.replaced.length > 0 && <Label tone="warning">Older files replaced</Label>}
        {!saved && <Label tone="bad">No images yet: press o</Label>}
      </>
    );
  };
  return (
    <Page
      title={gameTitle}
      subtitle={run.heading(session)}
      help={rulesInBrief}
      music="optional"
      needs={windowNeededFor(setup.board)}
      status={status}
    >
      <BoardWithPanel board={state.board} palette={setup.palette} panel={panel} />
    </Page>
  );
}
