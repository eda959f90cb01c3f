import type {DOMElement} from 'ink';
import {createContext} from 'react';
import type {Point} from '../engine/input.ts';
import type {Grid} from '../graphics/grid.ts';

/** A box that Ink places, and that we draw on or listen to ourselves. */
export type Region = {
  readonly grid?: Grid;
  /** The point is measured from the box's top left corner. */
  readonly onClick?: (point: Point) => void;
};

function cornerOf(element: DOMElement | undefined): Point {
  if (!element?.yogaNode) return {x: 0, y: 0};
  const parent = cornerOf(element.parentNode);
  return {x: parent.x + element.yogaNode.getComputedLeft(), y: parent.y + element.yogaNode.getComputedTop()};
}

export class Regions {
  private readonly mounted = new Map<DOMElement, Region>();

  /** Returns what removes it again. */
  add(element: DOMElement, region: Region): () => void {
    this.mounted.set(element, region);
    return () => void this.mounted.delete(element);
  }

  drawOn(frame: Grid): void {
    for (const [element, {grid}] of this.mounted) {
      if (!grid) continue;
      const {x, y} = cornerOf(element);
      frame.drawGrid(x, y, grid);
    }
  }

  click(point: Point): void {
    for (const [element, {onClick}] of this.mounted) {
      const corner = cornerOf(element);
      const [x, y] = [point.x - corner.x, point.y - corner.y];
      const {width = 0, height = 0} = element.yogaNode?.getComputedLayout() ?? {};
      if (!onClick || x < 0 || y < 0 || x >= width || y >= height) continue;
      onClick({x, y});
      return;
    }
  }
}

export const RegionsContext = createContext<Regions | undefined>(undefined);
