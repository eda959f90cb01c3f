import {Observable} from '../../engine/observable.ts';
import {orProblem, Problem} from '../../engine/problem.ts';
import type {Session} from '../../engine/session.ts';
import {counted} from '../../engine/words.ts';
import {flagsOf, type Host, perHost} from '../../host/host.ts';
import {today} from '../../io/calendar.ts';
import {freshSeed, seedAfter} from '../../io/seed.ts';
import {beginSession} from '../../storage/autosave.ts';
import type {Store} from '../../storage/store.ts';
import {firstAttempt, noteAnswerSeen, shareLines, streakOf, wasAnswerSeen} from './daily.ts';
import {loadPalette} from './files/find-files.ts';
import {type SavedImages, saveImages} from './files/images.ts';
import {playable} from './files/puzzles.ts';
import {isWon, type Position, score} from './rules/board.ts';
import {titleOf, zeroGame} from './rules/game-rules.ts';
import type {Palette} from './rules/palette.ts';
import {challengeLimit, starsFor} from './rules/rating.ts';
import type {Difficulty} from './rules/recipe.ts';
import {isChange, type Move, type Puzzle, type Setup, type State, turnLimitOf} from './rules/rules.ts';
import {signsWin} from './signs/solve-signs.ts';
import type {Solution} from './solver/solve.ts';
import {SolverCache} from './solver/solver-cache.ts';

export type ZeroSession = Session<Setup, State, Move>;

export type ZeroOptions = {
  readonly boards?: string;
  readonly colors?: string;
  readonly out?: string;
  readonly png?: boolean;
  readonly challenge?: boolean;
  readonly seed?: number;
  readonly daily?: boolean;
  readonly date?: string;
  readonly level?: number;
  readonly signs?: boolean;
  readonly size?: number;
  readonly difficulty?: Difficulty;
};

/** The games of one run of the program, with their numbers and totals. The screen and the dialog both play through it. */
export class ZeroRun {
  readonly solver = new SolverCache();
  readonly challenge: Observable<boolean>;
  /** Whether the player has come to this game at all, and so is owed the totals. */
  visited = false;
  lastBoardName: string | undefined;
  private readonly finished: ZeroSession[] = [];
  private readonly foldersUsed = new Set<string>();
  private folder: string;
  private seed: number | undefined;
  private loadedPalette: Palette | undefined;

  readonly store: Store;
  readonly options: ZeroOptions;

  constructor(readonly host: Host) {
    const options = flagsOf<ZeroOptions>(host, zeroGame.name);
    this.store = host.store;
    this.options = options;
    this.challenge = new Observable(options.challenge ?? false);
    this.folder = options.out ?? '.';
    this.seed = options.seed;
  }

  /** Read once, and only when a new game needs it: a save has its own. */
  get palette(): Palette {
    this.loadedPalette ??= loadPalette(this.options.colors);
    return this.loadedPalette;
  }

  get nextGameNumber(): number {
    return this.finished.length + 1;
  }

  /** For an endless board. */
  takeSeed(): number {
    const {seed = freshSeed()} = this;
    this.seed = seedAfter(seed);
    return seed;
  }

  heading(session: ZeroSession): string {
    const {setup} = session;
    return [titleOf(setup), ...(setup.challenge ? ['challenge'] : []), `game ${this.numberOf(session)}`].join(' · ');
  }

  /** A challenge has to wait for par; any other game starts at once. */
  setUp(puzzle: Puzzle): Setup | Promise<Setup> {
    const [palette, challenge] = [this.palette, this.challenge.get()];
    this.lastBoardName = puzzle.name;
    const withLimit = (turnLimit: number): Setup => ({...playable(puzzle), palette, turnLimit, challenge});
    if (!challenge) return withLimit(turnLimitOf(puzzle));
    return this.solve(playable(puzzle)).then(({moves}) =>
      withLimit(Math.min(turnLimitOf(puzzle), challengeLimit(puzzle.board, moves.length))),
    );
  }

  /** A shortest win in either game. */
  async solve({board, locked}: Position): Promise<Solution> {
    return (locked && signsWin(board, locked)) ?? this.solver.solve(board);
  }

  assist(session: ZeroSession): void {
    noteAnswerSeen(this.store, session.setup);
    session.perform('assist');
  }

  begin(setup: Setup): ZeroSession {
    return beginSession(this.store, zeroGame, setup);
  }

  play(session: ZeroSession, move: Move): string | undefined {
    const {board} = session.state;
    if (wasAnswerSeen(this.store, session.setup)) session.perform('assist');
    const refusal = session.perform({move});
    if (!refusal && isChange(move) && !session.setup.locked) this.solver.notePlayed(board, move);
    return refusal;
  }

  /** Counts a game that is over among this run's, and saves its images. */
  finish(session: ZeroSession): SavedImages | Problem {
    if (!this.finished.includes(session)) this.finished.push(session);
    return this.saveImages(session);
  }

  /** A folder that works is kept for the games that follow. */
  saveImages(session: ZeroSession, folder = this.folder): SavedImages | Problem {
    const {name, palette} = session.setup;
    const order = {board: session.state.board, palette, name, gameNumber: this.numberOf(session)};
    const saved = orProblem(() => saveImages({...order, folder, png: this.options.png ?? false}));
    if (saved instanceof Problem) return saved;
    this.folder = folder;
    this.foldersUsed.add(saved.folder);
    return saved;
  }

  /** "5 turns, par 5 (3 stars)", with as much as is known. */
  rating({setup, state}: ZeroSession, show = (stars: number): string => `(${counted(stars, 'star')})`): string {
    const par = setup.locked ? signsWin(setup.board, setup.locked)?.moves.length : this.solver.par(setup.board);
    const turns = counted(state.turnsUsed, 'turn');
    if (par === undefined) return turns;
    return `${turns}, par ${par} ${show(isWon(state.board) ? starsFor(setup.board, state.turnsUsed, par) : 0)}`;
  }

  streak(): number {
    return streakOf(this.store.results.all(), false, today());
  }

  /** A daily game's result for friends, with nothing of the board or the moves. */
  shareLines(session: ZeroSession): string[] {
    const {daily, locked} = session.setup;
    const results = daily ? this.store.results.all() : [];
    const counts = daily && firstAttempt(results, daily, Boolean(locked))?.id === session.game.id;
    return counts ? shareLines(results, daily, Boolean(locked), today()) : [];
  }

  /** What is worth copying once the full screen is gone: results for friends, and where the images are. */
  exitSummary(): string[] {
    return [
      ...this.finished.flatMap(session => (session.setup.daily ? [...this.shareLines(session), ''] : [])),
      ...[...this.foldersUsed].map(folder => `The images are in ${folder}`),
    ];
  }

  totals(): string[] {
    const boards = this.finished.map(session => session.state.board);
    return [
      `Total points: ${boards.reduce((total, board) => total + score(board), 0)}`,
      `Games won: ${boards.filter(isWon).length}`,
    ];
  }

  private numberOf(session: ZeroSession): number {
    return this.finished.indexOf(session) + 1 || this.nextGameNumber;
  }
}

export const runOf = perHost(host => new ZeroRun(host));
