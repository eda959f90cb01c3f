import {Box} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {Grid, type Size} from '../../../graphics/grid.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useTheme} from '../../../ui/context.ts';
import {inkColour, Label} from '../../../ui/label.tsx';
import {boldUnlessGreyed, dusk, fitTo, paints} from '../art/palette.ts';
import {pawnColourOf} from '../rules/players.ts';
import type {State} from '../rules/rules.ts';
import {drawWinner} from '../scene/celebration.ts';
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

const banner = {width: 46, height: 9};

type Props = {readonly state: State; readonly winner: number; readonly boardSize: Size};

/** A banner over the board, under the castle: the winner's pawn in a crown, and how the game went. */
export function Celebration({state, winner, boardSize}: Props): ReactNode {
  const theme = useTheme();
  const fit = fitTo(theme);
  const background = fit(theme.depth === '16' ? paints.black : dusk.shadow);
  const [gold, plain] = [
    {background, colour: fit(paints.yellow)},
    {background, colour: theme.textOn(background)},
  ];
  const grid = new Grid(banner.width, banner.height);
  grid.fill(0, 0, banner.width, banner.height, {background});
  grid.outline(0, 0, banner.width, banner.height, gold);
  drawWinner(grid, {x: 2, y: 1}, {seat: winner, colour: pawnColourOf(state.setup, winner)}, theme);
  const summary = useMemo(() => summaryOf(state, winner), [state, winner]);
  const left = Math.floor((boardSize.width - banner.width) / 2);
  const top = Math.max(0, Math.floor((boardSize.height - banner.height) * 0.6));
  return (
    <Box position="absolute" marginLeft={left} marginTop={top}>
      <Canvas grid={grid} />
      <Box
        position="absolute"
        marginLeft={13}
        marginTop={2}
        width={banner.width - 15}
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
      </Box>
    </Box>
  );
}
