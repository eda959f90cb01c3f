import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Grid, Size} from '../../../graphics/grid.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {Canvas} from '../../../ui/canvas.tsx';
import {useTheme} from '../../../ui/context.ts';
import {Label} from '../../../ui/label.tsx';
import {pawnMark, pawnStyle} from '../art/board.ts';
import {drawCard} from '../art/card.ts';
import {percent} from '../names.ts';
import {narrate, narrateBriefly} from '../narration.ts';
import {playerNames, type Setup, type Turn} from '../rules/rules.ts';

type StripProps = {
  readonly setup: Setup;
  /** The latest turn to show; the log runs back from it. */
  readonly turn: Turn | undefined;
  readonly player: number;
  readonly chances: readonly number[];
  readonly size: Size;
  readonly onDraw: () => void;
};

const playersWidth = 19;

function turnsUpTo(latest: Turn | undefined, count: number, wanted: (turn: Turn) => unknown = () => true): Turn[] {
  const turns: Turn[] = [];
  for (let turn = latest; turn && turns.length < count; turn = turn.previous) if (wanted(turn)) turns.unshift(turn);
  return turns;
}

/** A card with the mark of the pawn that drew it; face down if none has. */
function ownedCard(turn: Turn | undefined, size: Size, theme: Theme): Grid {
  const grid = drawCard(turn?.card, size, theme);
  if (turn) grid.set(0, 0, pawnMark(turn.player), pawnStyle(turn.player, theme));
  return grid;
}

/** Under the board: the players and their chances, the last two cards, and the log. */
export function Strip({setup, turn, player, chances, size, onDraw}: StripProps): ReactNode {
  const theme = useTheme();
  const card = {width: size.height > 4 ? 18 : 11, height: size.height};
  const logWidth = size.width - playersWidth - 2 * card.width - 4;
  const tell = logWidth >= 76 ? narrate : narrateBriefly;
  const drawn = turnsUpTo(turn, 2, each => each.card);
  const log = turnsUpTo(turn, size.height);
  return (
    <Box width={size.width} height={size.height} paddingLeft={1} columnGap={1}>
      <Box flexDirection="column" justifyContent="center" width={playersWidth} flexShrink={0}>
        {setup.humans + setup.computers < size.height && <Label tone="muted">{'to win'.padStart(playersWidth)}</Label>}
        {playerNames(setup).map((name, seat) => (
          <Label key={name}>
            <Label style={pawnStyle(seat, theme)}> {pawnMark(seat)} </Label>
            <Label bold={seat === player}>
              {seat === player ? '▸' : ' '}
              {name.padEnd(10)}
              {percent(chances[seat], 0).padStart(5)}
            </Label>
          </Label>
        ))}
      </Box>
      {[0, 1].map(slot => (
        <Canvas key={slot} grid={ownedCard(drawn[slot], card, theme)} onClick={onDraw} />
      ))}
      <Box flexDirection="column" justifyContent={log.length > 0 ? 'flex-end' : 'center'} width={logWidth}>
        {log.length === 0 && <Label tone="muted">Each turn will be told here.</Label>}
        {log.map(each => (
          <Label key={each.number} tone={each === turn ? 'plain' : 'muted'}>
            {tell(setup, each)}
          </Label>
        ))}
      </Box>
    </Box>
  );
}
