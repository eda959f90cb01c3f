import {goodbye} from '../engine/dialog.ts';
import type {Session} from '../engine/session.ts';
import {twenty48Entry} from '../games/2048/screens/entry.ts';
import {firstSetup} from '../games/2048/session.ts';
import {choicesFromFlags} from '../games/candy/choices.ts';
import {candyEntry} from '../games/candy/screens/entry.ts';
import {runOf} from '../games/zero/run.ts';
import {zeroEntry} from '../games/zero/screens/entry.ts';
import type {AnyGame} from '../host/game-definition.ts';
import type {Host} from '../host/host.ts';
import {asText} from '../host/output.ts';
import type {Terminal} from '../terminal/terminal.ts';
import {App} from './app.tsx';
import {type GameEntry, screensFor} from './game-entry.ts';
import {MenuScreen} from './menu.tsx';
import {Shell} from './shell.ts';
import {readRecords} from './stats.ts';

type Opening = {readonly game: AnyGame; readonly session?: Session<unknown, unknown, unknown>};

export function assemble(
  host: Host,
  terminal: Terminal,
  games: readonly AnyGame[],
  opening?: Opening,
): {shell: Shell; entries: GameEntry[]} {
  const entries = [
    zeroEntry(runOf(host)),
    candyEntry(choicesFromFlags(host)),
    twenty48Entry(firstSetup(host)),
  ] as unknown as GameEntry[];
  const shell = new Shell(host.store, terminal);
  shell.warning = host.warnings.held[0];
  host.warnings.subscribe(warning => {
    shell.warning ??= warning;
    shell.refresh();
  });
  const menu = new MenuScreen(shell, entries, () => readRecords(host.store, games));
  shell.open(menu, ...(opening ? screensFor(shell, entries[games.indexOf(opening.game)], opening.session) : []));
  return {shell, entries};
}

export function runFullScreen(
  host: Host,
  terminal: Terminal,
  games: readonly AnyGame[],
  opening: Opening | undefined,
  resumeNotes: () => string[],
): void {
  const {shell, entries} = assemble(host, terminal, games, opening);
  const app = new App(shell);
  terminal.open({
    draw: size => app.draw(size),
    receive: input => app.receive(input),
    setLightBackground: light => app.setLightBackground(light),
    setSuspended: suspended => app.setSuspended(suspended),
    close(status) {
      app.close();
      if (status === 129) return '';
      host.warnings.release();
      return asText([
        ...resumeNotes(),
        ...entries.flatMap(game => game.farewell?.() ?? []),
        ...(status === 0 ? [goodbye] : []),
      ]);
    },
  });
  setImmediate(async () => (await import('node:v8')).setFlagsFromString('--heap-growing-percent=100'));
}
