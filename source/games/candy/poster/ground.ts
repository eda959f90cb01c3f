import {range} from '../../../engine/lists.ts';
import {black, noColour} from '../../../graphics/colour.ts';
import {Picture} from '../../../graphics/picture.ts';
import {Painter} from '../art/painter.ts';
import {type Area, box, distanceBetween, type Point, type Shape} from '../art/shapes.ts';

/** Keeps track of the open ground on a board, so that nothing is drawn over anything else. */
export class Ground {
  private readonly used: Painter;

  constructor(width: number, height: number) {
    this.used = new Painter(new Picture(width, height));
  }

  occupy(shape: Shape): void {
    this.used.fill(shape, black);
  }

  /** Takes the area, if all of it is on the board and open. */
  claim(area: Area): boolean {
    const {picture} = this.used;
    const {x, y, width, height} = area;
    if (x < 0 || y < 0 || x + width > picture.width || y + height > picture.height) return false;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) if (picture.at(column, row) !== noColour) return false;
    }
    this.occupy(box(x, y, width, height));
    return true;
  }

  /** Takes the open area whose middle is nearest to a point, and no further than `reach`. */
  claimNear(point: Point, width: number, height: number, reach: number): Area | undefined {
    const span = 2 * Math.ceil(reach) + 1;
    const [left, top] = [Math.round(point.x - (width + span) / 2), Math.round(point.y - (height + span) / 2)];
    return range(span * span)
      .map(index => {
        const area = {x: left + (index % span), y: top + Math.floor(index / span), width, height};
        return {area, away: distanceBetween(point, {x: area.x + width / 2, y: area.y + height / 2})};
      })
      .filter(({away}) => away <= reach)
      .sort((one, other) => one.away - other.away)
      .find(({area}) => this.claim(area))?.area;
  }
}
