import type {ReactNode} from 'react';
import type {Point} from '../engine/input.ts';
import type {Size} from '../graphics/grid.ts';
import type {Tone} from '../graphics/theme.ts';
import type {Binding} from '../ui/bindings.ts';

export type Message = {readonly text: string; readonly tone?: Tone};

/** The window less the title, the message and the keys. */
export const roomIn = ({width, height}: Size): Size => ({width, height: height - 3});

/**
 * What fills the frame. A screen keeps its own state, outside React, so that a burst of keys is many changes and
 * one render.
 */
export interface Screen {
  readonly title: string;
  readonly subtitle?: string;
  /** Fills the message row when there is nothing else to say. */
  readonly prompt?: Message;
  /** The help's opening lines. */
  readonly help?: readonly string[];
  /** The smallest window it can use, if that is more than most screens need. */
  readonly needs?: Size;
  /** `optional` music plays only if the player has asked for it in every game. */
  readonly music?: 'always' | 'optional';
  /** Whether the game on it could not be saved. */
  readonly unsaved?: boolean;

  bindings(): Binding[];
  body(room: Size): ReactNode;

  /** Called when it becomes the screen in view, and when it stops being so. */
  shown?(): void;
  hidden?(): void;
  /** Sees each key before the bindings do, and returns true to keep it from them. */
  intercept?(key: string): boolean;
  paste?(text: string): void;
  drag?(from: Point, to: Point): void;
}
