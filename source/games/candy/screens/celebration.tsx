import {Box} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import stringWidth from 'string-width';
import {grouped} from '../../../engine/words.ts';
import {Grid, type Size} from '../../../graphics/grid.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useHost, useTheme} from '../../../ui/context.ts';
import {inkColour, Label} from '../../../ui/label.tsx';
import {boldUnlessGreyed, dusk, fitTo, paints} from '../art/palette.ts';
import {winsOf} from '../progress/tally.ts';
import {pawnColourOf, playerNames} from '../rules/players.ts';
import {drawWinner} from '../scene/celebration.ts';
import type {CandySession} from '../setup.ts';
import {outcomeOf, summaryOf} from '../wording.ts';

const confetti = {frames: 24, milliseconds: 120};

/** Counts the frames of falling confetti while `isOn`. It then stops, so that a finished game costs nothing. */
export function useConfetti(isOn: boolean): number | undefined {
  const {animation} = useTheme();
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    if (!isOn) setFrame(0);
    if (!isOn || !animation || frame === confetti.frames) return undefined;
    const timer = setTimeout(() => setFrame(frame + 1), confetti.milliseconds);
    return () => clearTimeout(timer);
  }, [isOn, animation, frame]);
  return isOn ? frame : undefined;
}

const banner = {width: 48, height: 9, textLeft: 13};
const textWidth = banner.width - banner.textLeft - 2;

/** "Wins: Ann 3, Bo 1", on as many lines as it takes. */
function tallyLines(names: readonly string[], wins: readonly number[]): string[] {
  const lines = ['Wins:'];
  names.forEach((name, seat) => {
    const entry = `${name} ${grouped(wins[seat])}${seat < names.length - 1 ? ',' : ''}`;
    const joined = `${lines.at(-1)} ${entry}`;
    if (stringWidth(joined) <= textWidth) lines[lines.length - 1] = joined;
    else lines.push(entry);
  });
  return lines;
}

type Props = {readonly session: CandySession; readonly winner: number; readonly boardSize: Size};

/** A banner over the board, under the castle: the winner's pawn in a crown, how the game went, and the tally. */
export function Celebration({session: {state, setup, race}, winner, boardSize}: Props): ReactNode {
  const {results} = useHost().store;
  // A race keeps a tally of its own.
  const [tally] = useState(() => (race ? [] : tallyLines(playerNames(setup), winsOf(results, playerNames(setup)))));
  const height = banner.height + (tally.length > 0 ? tally.length + 1 : 0);
  const theme = useTheme();
  const fit = fitTo(theme);
  const background = fit(theme.depth === '16' ? paints.black : dusk.shadow);
  const [gold, plain] = [
    {background, colour: fit(paints.yellow)},
    {background, colour: theme.textOn(background)},
  ];
  const grid = new Grid(banner.width, height);
  grid.fill(0, 0, banner.width, height, {background});
  grid.outline(0, 0, banner.width, height, gold);
  drawWinner(grid, {x: 2, y: 1}, {seat: winner, colour: pawnColourOf(setup, winner)}, theme);
  const summary = useMemo(() => summaryOf(state, winner), [state, winner]);
  const left = Math.floor((boardSize.width - banner.width) / 2);
  const top = Math.max(0, Math.floor((boardSize.height - height) * 0.6));
  return (
    <Box position="absolute" marginLeft={left} marginTop={top}>
      <Canvas grid={grid} />
      <Box
        position="absolute"
        marginLeft={banner.textLeft}
        marginTop={2}
        width={textWidth}
        flexDirection="column"
        backgroundColor={inkColour(background)}
      >
        <Box marginBottom={1}>
          <Label style={{...gold, effects: boldUnlessGreyed(theme)}}>{outcomeOf(state)}</Label>
        </Box>
        {summary.map(line => (
          <Label key={line} style={plain}>
            {line}
          </Label>
        ))}
        <Box marginTop={1} flexDirection="column">
          {tally.map(line => (
            <Label key={line} style={gold}>
              {line}
            </Label>
          ))}
        </Box>
      </Box>
    </Box>
  );
}
