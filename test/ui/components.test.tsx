import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {loadPalette} from '../../source/games/zero/files/find-files.ts';
import {PlayPanel} from '../../source/games/zero/screens/play-panel.tsx';
import {Table} from '../../source/games/zero/screens/table.tsx';
import {makeTheme} from '../../source/graphics/theme.ts';
import {Entry, EntryLine} from '../../source/ui/entry.tsx';
import {Footer} from '../../source/ui/footer.tsx';
import {Line, ThemeContext} from '../../source/ui/label.tsx';
import {List} from '../../source/ui/list.tsx';
import {eventually} from '../support/player.ts';

function shown(element) {
  const {lastFrame, unmount} = render(element);
  const text = stripVTControlCharacters(lastFrame());
  unmount();
  return text;
}

const board = [
  [1, -1],
  [5, 1],
];
const palette = loadPalette(undefined);
const room = {width: 80, height: 12};

test('with no colour, marks and brackets still tell the zero lines and the cursor', () => {
  const theme = makeTheme({depth: 'none', unicode: true, lightBackground: false, marks: false, animation: false});
  const table = <Table scene={{board, palette, cursor: {row: 1, column: 0}}} room={room} panel={() => null} />;
  expect(shown(<ThemeContext value={theme}>{table}</ThemeContext>).split('\n')).toEqual([
    '     0    1',
    '  ╭────┬────╮',
    '0 │  1 │ -1 │   0 ✓',
    '  ├────┼────┤',
    '1 │[ 5]│  1 │   6',
    '  ╰────┴────╯',
    '     6    0 ✓',
  ]);
});

test.each([
  [undefined, undefined, /Par: …\nLooking for a win/],
  [2, true, /Par: 2\nCan still be won/],
  [3, false, /Par: 3\nCannot be won/],
])('the panel says what is known: par %s, winnable %s', (par, winnable, words) => {
  const text = shown(<PlayPanel {...{board, palette, room, par, winnable}} turnsLeft={2} />);
  expect(text).toContain('Turns left: 2\nZero lines: 2 of 4');
  expect(text).toMatch(words);
});

test('a narrow footer drops its last keys, but never the way out', () => {
  const binding = (key, label) => ({keys: [key], label, help: label, run() {}});
  const keys = {
    bindings: [binding('t', 'hint'), binding('y'), binding('s', 'stop')],
    fixed: [binding('escape', 'back')],
  };
  expect(shown(<Footer {...keys} width={24} onPress={() => {}} />)).toMatch(/^t hint {2}s stop +Esc back$/);
  expect(shown(<Footer {...keys} width={23} onPress={() => {}} />)).toMatch(/^t hint +Esc back$/);
});

test('a long list scrolls to keep the selection in view', () => {
  const rows = [...'abcdefg'].map(label => ({label}));
  expect(shown(<List rows={rows} selected={6} labelWidth={3} width={10} mostRows={3} onClick={() => {}} />)).toBe(
    '  e\n  f\n▸ g',
  );
});

test('escape codes and line ends in a name are shown, not obeyed', () => {
  expect(shown(<Line>File {'a\x1b[2J\nb'}</Line>)).toBe('File a\ufffd[2J\ufffdb');
});

test('an entry takes its text through the text input, up to its length', async () => {
  const entry = new Entry({label: 'Value:', verb: 'play', longest: 2, onSubmit: () => undefined});
  const {stdin, rerender, lastFrame, unmount} = render(<EntryLine entry={entry} />);
  stdin.write(entry.bytesForText('-456'));
  await eventually(() => entry.text);
  rerender(<EntryLine entry={entry} />);
  expect(stripVTControlCharacters(lastFrame()).trim()).toBe('Value: -4');
  unmount();
});
