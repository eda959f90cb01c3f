import {resolve} from 'node:path';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {NoticeScreen} from '../../../app/notice.tsx';
import type {Message, Screen} from '../../../app/screen.ts';
import type {Shell} from '../../../app/shell.ts';
import {Problem} from '../../../engine/problem.ts';
import {counted} from '../../../engine/words.ts';
import type {Size} from '../../../graphics/grid.ts';
import {type Binding, choose} from '../../../ui/bindings.ts';
import {Line} from '../../../ui/line.tsx';
import {Surface} from '../../../ui/surface.tsx';
import {drawHistogram} from '../art/histogram.ts';
import {gameTitle} from '../rules/game-rules.ts';
import {describeSimulation, simulatedFigures, tabulated} from '../simulator/figures.ts';
import {type Simulation, type Summary, simulate} from '../simulator/simulate.ts';

const barWidth = 50;

/** A simulation's progress, and then its figures. */
export class SimulationScreen implements Screen {
  readonly title = gameTitle;
  readonly subtitle = 'simulation';
  private readonly cancel = new AbortController();
  private percentDone = 0;
  private summary: Summary | undefined;
  private failure: Problem | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly simulation: Simulation,
    private readonly csv: string | undefined,
  ) {
    void this.run();
  }

  get prompt(): Message {
    if (!this.summary) return {text: 'Esc cancels, and leaves no file.'};
    return {text: this.csv ? `Every game is in ${resolve(this.csv)}` : 'No file was written.'};
  }

  shown(): void {
    if (this.failure) this.shell.replace(new NoticeScreen(this.shell, this.failure));
  }

  hidden(): void {
    // Under the help or a notice it runs on.
    if (!this.shell.screens.includes(this)) this.cancel.abort();
  }

  bindings(): Binding[] {
    return this.summary ? [choose('done', () => this.shell.back())] : [];
  }

  body(room: Size): ReactNode {
    const {summary, simulation, percentDone} = this;
    if (!summary) {
      const filled = Math.floor((barWidth * percentDone) / 100);
      return (
        <>
          <Line>
            Playing {counted(simulation.games, 'game')}: {percentDone}%
          </Line>
          <Line tone="accent">{'█'.repeat(filled).padEnd(barWidth, '░')}</Line>
        </>
      );
    }
    const [heading, figures] = [describeSimulation(simulation), tabulated(simulatedFigures(summary))];
    const width = Math.min(room.width - 2, 110);
    const height = Math.min(24, room.height - heading.length - figures.length - 2);
    return (
      <Box flexDirection="column" width={width}>
        {heading.map(line => (
          <Line key={line} tone="muted">
            {line}
          </Line>
        ))}
        <Box flexDirection="column" marginBottom={1}>
          {figures.map(line => (
            <Line key={line}>{line}</Line>
          ))}
        </Box>
        {height >= 3 && <Surface grid={drawHistogram(summary.counts, {width, height}, this.shell.theme)} />}
      </Box>
    );
  }

  private async run(): Promise<void> {
    const onProgress = (share: number): void => {
      if (Math.floor(100 * share) !== this.percentDone) this.shell.refresh();
      this.percentDone = Math.floor(100 * share);
    };
    try {
      this.summary = await simulate(this.simulation, {csv: this.csv, onProgress, signal: this.cancel.signal});
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failure = error;
    }
    if (this.shell.top === this) this.shown();
    this.shell.refresh();
  }
}
