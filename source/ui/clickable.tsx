import {Box, type BoxProps, type DOMElement} from 'ink';
import {type ReactNode, useContext} from 'react';
import type {Point} from '../engine/input.ts';
import {ServicesContext} from './context.ts';

type Props = BoxProps & {
  /** The point is measured from the box's top left corner. */
  readonly onClick?: (point: Point) => void;
  readonly children: ReactNode;
};

/** A box that can be clicked. */
export function Clickable({onClick, ...box}: Props): ReactNode {
  const input = useContext(ServicesContext)?.input;
  const register = (element: DOMElement | null): (() => void) | undefined =>
    element && onClick ? input?.addClickTarget(element, onClick) : undefined;
  return <Box ref={register} flexShrink={0} {...box} />;
}
