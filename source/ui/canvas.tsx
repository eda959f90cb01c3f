import {Transform} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../engine/input.ts';
import {styledLines} from '../graphics/ansi.ts';
import type {Grid} from '../graphics/grid.ts';
import {Clickable} from './clickable.tsx';

type Props = {readonly grid: Grid; readonly onClick?: (point: Point) => void};

/**
 * A drawing of many small cells, such as a scene or an animation. Ink places it like any box.
 * Its transform carries the grid, so that our renderer can copy the cells and need not parse escape codes.
 */
export function Canvas({grid, onClick}: Props): ReactNode {
  let lines: string[] | undefined;
  const transform = (_: string, row: number): string => {
    lines ??= styledLines(grid);
    return lines[row] ?? '';
  };
  return (
    <Clickable width={grid.width} height={grid.height} onClick={onClick}>
      <Transform transform={Object.assign(transform, {grid})}>{new Array(grid.height).fill(' ').join('\n')}</Transform>
    </Clickable>
  );
}
