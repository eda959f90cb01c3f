import {clamp, range} from '../../../core/lists.ts';
import type {Shortcut} from '../layout.ts';
import type {Place} from '../route.ts';
import {distanceBetween, moved, type Point} from './shapes.ts';
import type {Tile, Track} from './track.ts';

/** A bridge leaves the path sideways, into the open ground on the side of its other end. */
function pullOn(track: Track, tile: Tile, other: Tile): Point {
  if (tile.inwards) return moved(tile.centre, tile.inwards, track.pitch * 0.7);
  const rise = Math.sign(other.centre.y - tile.centre.y);
  if (rise !== 0) return moved(tile.centre, {x: 0, y: rise}, track.pitch * (other.inwards ? 0.6 : 0.9));
  return moved(tile.centre, {x: 0, y: tile.centre.y > track.pitch ? -1 : 1}, track.pitch * 0.7);
}

function bezier(handles: readonly Point[], share: number): Point {
  if (handles.length === 1) return handles[0];
  const between = handles.slice(1).map((to, index) => {
    const from = handles[index];
    return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
  });
  return bezier(between, share);
}

/** Points along a shortcut's curve, about a pixel apart, from the middle of one square to the middle of the other. */
export function bridgePoints(track: Track, {from, to}: Shortcut): Point[] {
  const [near, far] = [track.tiles[from], track.tiles[to]];
  const handles = [near.centre, pullOn(track, near, far), pullOn(track, far, near), far.centre];
  const samples = Math.ceil(8 * (distanceBetween(near.centre, far.centre) + track.pitch));
  const points = [near.centre];
  for (const sample of range(samples)) {
    const point = bezier(handles, sample / samples);
    if (distanceBetween(point, points[points.length - 1]) >= 1) points.push(point);
  }
  return [...points, far.centre];
}

export function pointAt(track: Track, place: Place): Point {
  if (typeof place === 'number') return track.tiles[clamp(place, 0, track.tiles.length - 1)].centre;
  const points = bridgePoints(track, place);
  return points[Math.round(clamp(place.share, 0, 1) * (points.length - 1))];
}
