import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {bigTextHeight, bigTextWidth, drawBigText} from '../../../graphics/big-text.ts';
import {type Colour, noColour} from '../../../graphics/colour.ts';
import {effect, Grid, type Style} from '../../../graphics/grid.ts';
import {Picture} from '../../../graphics/picture.ts';
import type {Theme} from '../../../graphics/theme.ts';
import {Cells} from '../../../ui/cells.tsx';
import {useTheme} from '../../../ui/context.ts';
import {inkColour, Label} from '../../../ui/label.tsx';
import type {BoardLayout} from './board-layout.ts';

const hintColour = 0xffd75f;
const shortestTileForBigText = 7;

export type TileProps = {
  readonly text: string;
  readonly background: Colour;
  /** Whether the tile is on a line that sums to zero. */
  readonly lit: boolean;
  readonly cursor?: 'plain' | 'hinted';
  readonly layout: BoardLayout;
};

function cursorStyle({cursor, background: under, layout}: TileProps, theme: Theme): Style {
  const background = theme.fit(cursor === 'hinted' ? hintColour : layout.ruled ? noColour : theme.textOn(under));
  return background === noColour
    ? {effects: effect.inverse | effect.bold}
    : {background, colour: theme.textOn(background)};
}

/** The number in block digits, with a frame around it for the cursor. */
function drawBigTile(props: TileProps, width: number, height: number, theme: Theme): Grid {
  const {background, cursor} = props;
  const [text, colour] = [props.text.replace('+', ''), theme.textOn(background)];
  const picture = new Picture(width, 2 * height, background);
  drawBigText(
    picture,
    Math.floor((width - bigTextWidth(text)) / 2),
    Math.floor(height - bigTextHeight / 2),
    text,
    colour,
  );
  const grid = new Grid(width, height);
  grid.drawPicture(0, 0, picture);
  if (!cursor) return grid;
  grid.outline(1, 0, width - 2, height, {colour, background, effects: effect.bold});
  grid.write(1, (height - 1) / 2, '[', cursorStyle(props, theme));
  grid.write(width - 2, (height - 1) / 2, ']', cursorStyle(props, theme));
  return grid;
}

/** One cell of the board. The half rows above and below a tile of even height belong to the edges between rows. */
export const Tile = memo((props: TileProps): ReactNode => {
  const theme = useTheme();
  const {text, background, lit, cursor, layout} = props;
  const {tile, ruled} = layout;
  const [width, height] = [tile.width - Number(ruled), tile.height % 2 === 0 ? tile.height - 1 : tile.height];
  if (!ruled && tile.height >= shortestTileForBigText) return <Cells grid={drawBigTile(props, width, height, theme)} />;

  const middle = Math.floor(tile.width / 2);
  const effects = lit && theme.depth === 'none' ? effect.bold : effect.none;
  const bracketed = `[${text.padStart(2).padEnd(Math.min(3, width - 2))}]`;
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      alignItems="center"
      paddingLeft={cursor ? middle - 2 : middle + 1 - text.length}
      backgroundColor={inkColour(background)}
    >
      <Label style={cursor ? cursorStyle(props, theme) : {colour: theme.textOn(background), effects}}>
        {cursor ? bracketed : text}
      </Label>
    </Box>
  );
});
