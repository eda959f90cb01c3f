import {range} from '../../../engine/lists.ts';
import {distanceBetween, moved, type Point} from '../art/shapes.ts';
import type {Shortcut} from '../rules/layout.ts';
import type {Segment, Track} from './track.ts';

/** A bridge leaves the path sideways, into the open ground on the side of its other end. */
function wayOff(track: Track, segment: Segment, other: Segment): Point {
  const isTopLane = segment.centre.y < track.headroom + track.band;
  return segment.inwards ?? {x: 0, y: Math.sign(other.centre.y - segment.centre.y) || (isTopLane ? 1 : -1)};
}

function bezier(handles: readonly Point[], share: number): Point {
  if (handles.length === 1) return handles[0];
  const between = handles.slice(1).map((to, index) => {
    const from = handles[index];
    return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
  });
  return bezier(between, share);
}

/** Points along a shortcut's curve, about a pixel apart, from the edge of one square to the edge of the other. */
export function bridgePoints(track: Track, {from, to}: Shortcut): Point[] {
  const [near, far] = [track.segments[from], track.segments[to]];
  const gap = track.pitch - track.band;
  const handlesOf = (segment: Segment, other: Segment): Point[] =>
    [0, 0.7 * gap].map(length => moved(segment.centre, wayOff(track, segment, other), track.band / 2 + length));
  const handles = [...handlesOf(near, far), ...handlesOf(far, near).reverse()];
  const samples = Math.ceil(8 * (distanceBetween(near.centre, far.centre) + gap));
  const points = [handles[0]];
  for (const sample of range(samples)) {
    const point = bezier(handles, sample / samples);
    if (distanceBetween(point, points[points.length - 1]) >= 1) points.push(point);
  }
  return [...points, handles[3]];
}
