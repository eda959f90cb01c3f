import {expect, test} from 'vitest';
import {FlowControl} from '../../source/terminal/flow-control.ts';

function openLink() {
  const wire = {writableLength: 0, sent: '', write: bytes => (wire.sent += bytes)};
  return {wire, link: new FlowControl(wire, () => {})};
}

test('frames wait while the pipe is full', () => {
  const {wire, link} = openLink();
  wire.writableLength = 10;
  expect(link.ready).toBe(false);
});

test('frames wait while the terminal is far behind, and go on when it catches up', () => {
  const {link} = openLink();
  link.send('', true);
  link.receiveReceipt();
  for (let frame = 0; frame < 3; frame++) link.send('x'.repeat(3000));
  expect(link.ready).toBe(false);
  link.receiveReceipt();
  expect(link.ready).toBe(true);
});

test('a terminal that never answers is asked once, and never waited for', () => {
  const {wire, link} = openLink();
  link.send('', true);
  for (let frame = 0; frame < 30; frame++) link.send('x'.repeat(3000));
  expect(link.ready).toBe(true);
  expect(wire.sent.split('\x1b[5n')).toHaveLength(2);
});
