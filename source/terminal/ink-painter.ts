import type {DOMElement} from 'ink';
// Ink does not export these, so package.json holds it to one minor version.
import colorize from '../../node_modules/ink/build/colorize.js';
import measureText from '../../node_modules/ink/build/measure-text.js';
import type Output from '../../node_modules/ink/build/output.js';
import renderBorder from '../../node_modules/ink/build/render-border.js';
import squashTextNodes from '../../node_modules/ink/build/squash-text-nodes.js';
import wrapText from '../../node_modules/ink/build/wrap-text.js';
import {Grid, type Size} from '../graphics/grid.ts';
import {drawLine, parseLine, type Span} from './styled-text.ts';

type YogaNode = NonNullable<DOMElement['yogaNode']>;

/** Styles one line of a text. The canvas component's has the finished cells too, which saves parsing them. */
type Transformer = ((line: string, index: number) => string) & {readonly grid?: Grid};

/** What is kept of a box or a text from one frame to the next, since a key changes few of them. */
class Kept {
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  hidden = false;
  /** The strings and transforms that the text was made of. */
  readonly parts: unknown[] = [];
  text: string | undefined;
  /** The size of the text before any wrapping. */
  natural: Size | undefined;
  lines: (readonly Span[])[] | undefined;
  /** For a box, the name of its background and the style that it stands for. */
  background: {readonly name: string; readonly style: {readonly background: number}} | undefined;
}

type Node = DOMElement & {kept?: Kept};

const displayNone = 1;

function notePart(kept: Kept, index: number, part: unknown): number {
  if (kept.parts[index] !== part) {
    kept.parts[index] = part;
    kept.text = undefined;
  }
  return index + 1;
}

/** Stores a text's parts from the index `start` on, and returns the next index. A new part makes `text` unknown. */
function compareParts(node: DOMElement, kept: Kept, start: number): number {
  let next = notePart(kept, notePart(kept, start, node.internal_transform), node.childNodes.length);
  for (const child of node.childNodes) {
    next = child.nodeName === '#text' ? notePart(kept, next, child.nodeValue) : compareParts(child, kept, next);
  }
  return next;
}

const ignore = (): void => {};

/** Ink has a text laid out again after any change to it. This does so only if its size may have changed. */
function readText(node: Node, kept: Kept, yogaNode: YogaNode): void {
  compareParts(node, kept, 0);
  if (kept.text !== undefined) return;
  kept.lines = undefined;
  const before = kept.natural;
  kept.text = squashTextNodes(node);
  kept.natural = measureText(kept.text);
  const {width, height} = kept.natural;
  if (!before) yogaNode.markDirty = ignore;
  else if (width !== before.width || height !== before.height || width > kept.width) {
    Object.getPrototypeOf(yogaNode).markDirty.call(yogaNode);
  }
}

function readTexts(node: Node): void {
  const {yogaNode} = node;
  if (!yogaNode) return;
  node.kept ??= new Kept();
  if (node.nodeName === 'ink-text') readText(node, node.kept, yogaNode);
  else if (!node.kept.hidden || yogaNode.getDisplay() !== displayNone) {
    for (const child of node.childNodes) readTexts(child as Node);
  }
}

/** Each call into Yoga is slow, so only the boxes that it has laid out again are read. */
function readPlaces(node: Node): void {
  const {yogaNode, kept} = node;
  if (!kept || !yogaNode?.hasNewLayout()) return;
  yogaNode.markLayoutSeen();
  kept.hidden = yogaNode.getDisplay() === displayNone;
  if (kept.hidden) return;
  const width = yogaNode.getComputedWidth();
  if (width !== kept.width) kept.lines = undefined;
  kept.left = yogaNode.getComputedLeft();
  kept.top = yogaNode.getComputedTop();
  kept.width = width;
  kept.height = yogaNode.getComputedHeight();
  for (const child of node.childNodes) readPlaces(child as Node);
}

/** Brings the places of Ink's boxes up to date. */
export function layOut(root: DOMElement, width: number): void {
  readTexts(root);
  root.yogaNode?.setWidth(width);
  if (!root.yogaNode?.isDirty()) return;
  root.yogaNode.calculateLayout(undefined, undefined);
  readPlaces(root);
}

/** After a row that is exactly full, Ink begins the next with the space between the words. It would look like an indent. */
function fitText(text: string, width: number, wrap: Node['style']['textWrap'] = 'wrap'): string {
  const fitted = wrapText(text, width, wrap);
  return text.includes('\n') ? fitted : fitted.replace(/(\n(?:\x1b\[[\d;]*m)*) /g, '$1');
}

function styleLines({style, internal_transform: transform}: Node, {text, natural, width}: Kept): (readonly Span[])[] {
  if (!text) return [];
  const fitted = natural && natural.width > width ? fitText(text, width, style.textWrap) : text;
  return fitted.split('\n').map((line, row) => parseLine(transform ? transform(line, row) : line));
}

function paintText(node: Node, kept: Kept, grid: Grid, x: number, y: number): void {
  const ready = (node.internal_transform as Transformer | undefined)?.grid;
  kept.lines ??= ready ? [] : styleLines(node, kept);
  if (ready) grid.drawGrid(x, y, ready);
  for (let row = 0; row < kept.lines.length; row++) drawLine(grid, x, y + row, kept.lines[row]);
}

function paintBox(node: Node, kept: Kept, grid: Grid, x: number, y: number): void {
  const {backgroundColor: name, borderStyle} = node.style;
  if (name) {
    if (name !== kept.background?.name)
      kept.background = {name, style: parseLine(colorize(' ', name, 'background'))[0].pen};
    grid.fill(x, y, kept.width, kept.height, kept.background.style);
  }
  if (!borderStyle) return;
  const write = (left: number, top: number, text: string): void => {
    for (const [row, line] of text.split('\n').entries()) drawLine(grid, left, top + row, parseLine(line));
  };
  renderBorder(x, y, node, {write} as unknown as Output);
}

/** Paints a box's children on a copy of the part of the grid that they may use. */
function paintClipped(node: Node, {width, height}: Kept, grid: Grid, x: number, y: number): void {
  const [left, top, right, bottom] = [0, 1, 2, 3].map(edge => node.yogaNode?.getComputedBorder(edge) ?? 0);
  const [fromX, across] = node.style.overflowX === 'hidden' ? [x + left, width - left - right] : [0, grid.width];
  const [fromY, down] = node.style.overflowY === 'hidden' ? [y + top, height - top - bottom] : [0, grid.height];
  const part = new Grid(Math.max(0, across), Math.max(0, down));
  part.drawGrid(-fromX, -fromY, grid);
  for (const child of node.childNodes) paint(child as Node, part, x - fromX, y - fromY);
  grid.drawGrid(fromX, fromY, part);
}

/** Draws what Ink would print, as cells. The tree must have been laid out. */
export function paint(node: Node, grid: Grid, parentX = 0, parentY = 0): void {
  const {kept, style} = node;
  if (!kept || kept.hidden) return;
  const x = parentX + kept.left;
  const y = parentY + kept.top;
  if (node.nodeName === 'ink-text') paintText(node, kept, grid, x, y);
  else {
    paintBox(node, kept, grid, x, y);
    if (style.overflowX === 'hidden' || style.overflowY === 'hidden') paintClipped(node, kept, grid, x, y);
    else for (const child of node.childNodes) paint(child as Node, grid, x, y);
  }
}
