import {Box, type BoxProps, type DOMElement, Text} from 'ink';
import {type ReactNode, type RefCallback, useContext} from 'react';
import {styledLines} from '../graphics/ansi.ts';
import type {Grid} from '../graphics/grid.ts';
import {type Region, RegionsContext} from './regions.ts';

function useRegion(region: Region): RefCallback<DOMElement> {
  const regions = useContext(RegionsContext);
  return element => (element ? regions?.add(element, region) : undefined);
}

/**
 * A drawing, placed by Ink. On the real screen its cells go straight into the frame, since writing a board out as
 * escape codes for Ink to parse costs more than all the rest of a frame. Under any other renderer it is text.
 */
export function Surface({grid, onClick}: Region & {readonly grid: Grid}): ReactNode {
  const drawnDirectly = useContext(RegionsContext) !== undefined;
  return (
    <Box ref={useRegion({grid, onClick})} width={grid.width} height={grid.height} flexShrink={0}>
      {!drawnDirectly && <Text>{styledLines(grid).join('\n')}</Text>}
    </Box>
  );
}

type ClickableProps = BoxProps & {readonly onClick: () => void; readonly children: ReactNode};

export function Clickable({onClick, ...box}: ClickableProps): ReactNode {
  return <Box ref={useRegion({onClick})} flexShrink={0} {...box} />;
}
