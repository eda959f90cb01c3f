import {setTimeout as sleep} from 'node:timers/promises';
import {sum} from '../../../engine/lists.ts';
import {Observable} from '../../../engine/observable.ts';
import {Problem} from '../../../engine/problem.ts';
import type {Host} from '../../../host/host.ts';
import {today} from '../../../io/calendar.ts';
import {type SavedImages, saveBoardImages} from '../files/images.ts';
import {optionsOf} from '../files/options.ts';
import {firstAttempt, shareLines} from '../progress/daily.ts';
import {isWon, score} from '../rules/board.ts';
import type {Setup, ZeroSession} from '../rules/rules.ts';
import {levelImagesSetting} from '../settings.ts';

/** How far a game's images have got. `saved` grows a file at a time. It is empty if none are kept. */
export type ImageStatus = {
  readonly saved?: SavedImages;
  readonly problem?: Problem;
  readonly writing?: boolean;
  /** Set if the player's setting leaves this game without images. */
  readonly skipped?: boolean;
};

/** The games that one player has finished since Parlour started, with their numbers, images and totals. */
export class FinishedGames {
  private readonly sessions: ZeroSession[] = [];
  private readonly images = new WeakMap<ZeroSession, Observable<ImageStatus>>();
  /** A line for each place that images have gone to. */
  private readonly imagePlaces = new Set<string>();
  private chosenFolder: string | undefined;

  constructor(private readonly host: Host) {}

  get nextNumber(): number {
    return this.sessions.length + 1;
  }

  numberOf(session: ZeroSession): number {
    return this.sessions.indexOf(session) + 1 || this.nextNumber;
  }

  /** Counts a game that is over, and writes its images. A second call for the same game does nothing. */
  async add(session: ZeroSession): Promise<void> {
    if (this.sessions.includes(session)) return;
    this.sessions.push(session);
    if (!this.wantsImages(session.setup)) return this.imagesOf(session).set({skipped: true});
    // Starting the encoder's thread takes a while, so the result is painted first.
    await sleep(1);
    await this.saveImages(session);
  }

  /** A player who gives `--out` is asking for images, whatever the setting says. */
  private wantsImages({level, picture}: Setup): boolean {
    return (
      !(level ?? picture) || optionsOf(this.host).out !== undefined || this.host.store.settings.get(levelImagesSetting)
    );
  }

  imagesOf(session: ZeroSession): Observable<ImageStatus> {
    const status = this.images.get(session) ?? new Observable<ImageStatus>({writing: true});
    this.images.set(session, status);
    return status;
  }

  /** The outcome goes to `imagesOf`. A folder that works is kept for the games that follow. */
  async saveImages(session: ZeroSession, otherFolder = this.chosenFolder): Promise<void> {
    const {name, palette} = session.setup;
    const order = {board: session.state.board, palette, name, gameNumber: this.numberOf(session)};
    const status = this.imagesOf(session);
    const {saved: earlier} = status.get();
    status.set({writing: true});
    try {
      const onSaved = (saved: SavedImages): void => status.set({saved, writing: true});
      const saved = await saveBoardImages(this.host, order, {folder: otherFolder, onSaved});
      this.chosenFolder = otherFolder;
      if (saved) this.imagePlaces.add(saved.fetchCommand ?? `The images are in ${saved.folder}`);
      status.set({saved});
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      status.set({saved: earlier ?? status.get().saved, problem});
    }
  }

  /** Lines for friends, if this game is a day's result. */
  shareLines({setup: {daily, locked}, game}: ZeroSession): string[] {
    const results = daily ? this.host.store.results.all() : [];
    const counts = daily && firstAttempt(results, daily, Boolean(locked))?.id === game.id;
    return counts ? shareLines(results, daily, Boolean(locked), today()) : [];
  }

  /** What is worth copying once the full screen is gone: results for friends, and where the images are. */
  exitSummary(): string[] {
    const shared = this.sessions.map(session => this.shareLines(session)).filter(lines => lines.length > 0);
    return [...shared.flatMap(lines => [...lines, '']), ...this.imagePlaces];
  }

  totals(): string[] {
    const boards = this.sessions.map(session => session.state.board);
    return [`Total points: ${sum(boards.map(score))}`, `Games won: ${boards.filter(isWon).length}`];
  }
}
