import {goodbye} from '../engine/dialog.ts';
import {twenty48Entry} from '../games/2048/screens/entry.ts';
import {candyEntry} from '../games/candy/screens/entry.ts';
import {ZeroRun} from '../games/zero/run.ts';
import {zeroEntry} from '../games/zero/screens/entry.ts';
import {asText, complain} from '../host/output.ts';
import type {Session} from '../storage/session.ts';
import {LocalTerminal} from '../terminal/local-terminal.ts';
import {App} from './app.tsx';
import {type GameEntry, screensFor} from './game-entry.ts';
import type {Launch} from './launch.ts';
import {MenuScreen} from './menu.tsx';
import {recordSheets} from './record-sheets.ts';
import {type Host, Shell} from './shell.ts';

/** A game set up by its own command's flags, with the session to start in, if any. */
export type Opening<Setup, State, Move> = {
  readonly game: GameEntry<Setup, State, Move>;
  readonly session?: Session<Setup, State, Move>;
};

/** The menu with all three games, and over it the opening game. */
export function assemble<Setup, State, Move>(
  launch: Pick<Launch, 'store' | 'warnings' | 'onWarning'>,
  host: Host,
  opening?: Opening<Setup, State, Move>,
): {shell: Shell; games: GameEntry[]} {
  const {store} = launch;
  const usual: GameEntry[] = [zeroEntry(new ZeroRun(store, {})), candyEntry(), twenty48Entry()];
  const games = usual.map(game => (game.kind.name === opening?.game.kind.name ? (opening.game as GameEntry) : game));
  const shell = new Shell(store, host);
  shell.warning = launch.warnings[0];
  launch.onWarning = warning => {
    shell.warning ??= warning;
    shell.refresh();
  };
  const menu = new MenuScreen(shell, games, () => recordSheets(store));
  shell.open(menu, ...(opening ? screensFor(shell, opening.game, opening.session) : []));
  return {shell, games};
}

/** Takes over the terminal until the player leaves, which ends the process. */
export function fillScreen<Setup, State, Move>(launch: Launch, opening?: Opening<Setup, State, Move>): void {
  const terminal = new LocalTerminal(process);
  const {shell, games} = assemble(launch, terminal, opening);
  const app = new App(shell);
  terminal.open({
    draw: size => app.draw(size),
    receive: input => app.receive(input),
    setLightBackground: light => app.setLightBackground(light),
    setSuspended: suspended => app.setSuspended(suspended),
    close(status) {
      app.close();
      // After a hang-up there is no one to tell.
      if (status === 129) return '';
      for (const warning of launch.warnings) complain(warning);
      return asText([...games.flatMap(game => game.farewell?.() ?? []), ...(status === 0 ? [goodbye] : [])]);
    },
  });
  // Frames are nearly all garbage, and V8 would let the heap grow to four times what is live before collecting it.
  setImmediate(async () => (await import('node:v8')).setFlagsFromString('--heap-growing-percent=100'));
}
