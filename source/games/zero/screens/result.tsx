import {relative} from 'node:path';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Message, Screen} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {Problem} from '../../../engine/problem.ts';
import type {Size} from '../../../graphics/grid.ts';
import type {Picture} from '../../../graphics/picture.ts';
import {causeOf} from '../../../io/failure.ts';
import {expandHome} from '../../../io/typed-path.ts';
import {saveStatus} from '../../../storage/autosave.ts';
import {type Binding, choose} from '../../../ui/bindings.ts';
import {Line} from '../../../ui/line.tsx';
import {Surface} from '../../../ui/surface.tsx';
import {readPreviews, type SavedImages} from '../files/images.ts';
import {drawPreviews} from '../previews.ts';
import {isWon, score} from '../rules/board.ts';
import {starRow} from '../rules/rating.ts';
import type {ZeroRun, ZeroSession} from '../run.ts';
import {gameTitle, rulesInBrief, verdict, whyItEnded} from '../wording.ts';
import {ReplayScreen} from './replay.tsx';
import {panelWidths, Table, tableNeeds} from './table.tsx';

export class ResultScreen implements Screen {
  readonly title = gameTitle;
  readonly help = rulesInBrief;
  readonly music = 'optional';
  readonly needs: Size;
  private readonly images: {saved?: SavedImages; previews?: Picture[]; failure?: string} = {};
  private streak: number | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly run: ZeroRun,
    private readonly session: ZeroSession,
    private readonly playAgain: () => void,
  ) {
    this.needs = tableNeeds(session.setup.board);
    this.receive(run.finish(session));
    if (session.setup.daily) this.streak = run.streak();
  }

  get subtitle(): string {
    return this.run.heading(this.session);
  }

  get prompt(): Message {
    const {saved, failure} = this.images;
    if (!saved) return {text: `No images: ${failure}. Your points are kept.`, tone: 'bad'};
    if (this.namesInPrompt) return {text: this.namesInPrompt, tone: 'accent'};
    const place = relative('.', saved.folder) || 'the current folder';
    return {
      text: `${whyItEnded(this.session.state)} The images are in ${place.startsWith('..') ? saved.folder : place}.`,
    };
  }

  shown(): void {
    this.run.solver.study([this.session.setup.board], () => this.shell.refresh());
  }

  bindings(): Binding[] {
    const {shell} = this;
    const another = choose('another game', () => shell.back());
    const elsewhere = {
      keys: ['o'],
      label: 'other folder',
      help: 'save the images elsewhere',
      run: () => this.askForFolder(),
    };
    const replay = {keys: ['p'], label: 'shortest win', help: 'step through a shortest win', run: () => this.replay()};
    return [
      {...another, keys: [...another.keys, 'n'], help: 'another game; also n'},
      ...(this.images.saved ? [replay, elsewhere] : [elsewhere, replay]),
      {keys: ['r'], label: 'again', help: 'play this board again', run: this.playAgain},
    ];
  }

  body(room: Size): ReactNode {
    const {setup, state} = this.session;
    return (
      <Table
        scene={{board: state.board, palette: setup.palette}}
        room={room}
        panel={panelRoom => this.panel(panelRoom)}
      />
    );
  }

  /** Names too long for the panel change places with the reason for the ending, if the message row can hold them. */
  private get namesInPrompt(): string | undefined {
    const [board = '', diagonal] = this.images.saved?.names ?? [];
    const text = `Saved ${board} and ${diagonal}`;
    return board.length > panelWidths.least && text.length <= this.shell.room.width - 2 ? text : undefined;
  }

  private panel(room: Size): ReactNode {
    const {session, run, streak} = this;
    const {state, game} = session;
    const {setBest} = saveStatus(session);
    const {saved, previews} = this.images;
    const notes = [
      ...(setBest && state.turnsUsed > 0 ? ['Your best on this board'] : []),
      ...(game.assisted ? ['Assisted by hints'] : []),
      ...(streak === undefined ? [] : [`Daily streak: ${streak}`]),
    ];
    const captions = this.namesInPrompt ? [whyItEnded(state)] : (saved?.names ?? []);
    const captionRows = captions.length * Math.ceil((captions[0]?.length ?? 0) / room.width);
    const previewRoom = {...room, height: room.height - notes.length - captionRows - 7};
    const fits = previews && 2 * previewRoom.height >= previews[0].height;
    return (
      <>
        <Line bold tone={isWon(state.board) ? 'good' : 'warning'}>
          {verdict(state)}
        </Line>
        <Line bold>Points: {score(state.board)}</Line>
        <Line>{run.rating(session, starRow)}</Line>
        {notes.map(note => (
          <Line key={note} tone="muted">
            {note}
          </Line>
        ))}
        <Box marginY={1}>{fits && <Surface grid={drawPreviews(previews, previewRoom, this.shell.theme)} />}</Box>
        {captions.map(caption => (
          <Line key={caption} tone={this.namesInPrompt ? 'plain' : 'accent'} wrap={fits ? 'wrap' : 'truncate-middle'}>
            {caption}
          </Line>
        ))}
        {saved && saved.replaced.length > 0 && <Line tone="warning">Older files replaced</Line>}
        {!saved && <Line tone="bad">No images yet: press o</Line>}
      </>
    );
  }

  private receive(outcome: SavedImages | Problem): void {
    if (outcome instanceof Problem) this.images.failure = causeOf(outcome.cause);
    else Object.assign(this.images, {saved: outcome, previews: readPreviews(outcome), failure: undefined});
  }

  private askForFolder(): void {
    const onSubmit = (text: string): string | undefined => {
      if (!text.trim()) return 'Type a folder.';
      const outcome = this.run.saveImages(this.session, expandHome(text));
      this.receive(outcome);
      return outcome instanceof Problem ? `Not there: ${this.images.failure}.` : undefined;
    };
    this.shell.ask({label: 'Folder for the images:', verb: 'save', longest: 1000, onSubmit});
  }

  private replay(): void {
    const {shell, session} = this;
    shell.attempt(
      () => this.run.solver.solve(session.setup.board),
      solution => {
        if (solution.moves.length === 0) shell.say('This board is won as it stands, so there is nothing to replay.');
        else shell.open(new ReplayScreen(shell, session.setup, solution));
      },
    );
  }
}
