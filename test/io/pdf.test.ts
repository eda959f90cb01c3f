import {expect, test} from 'vitest';
import {range} from '../../source/engine/lists.ts';
import {Picture} from '../../source/graphics/picture.ts';
import {PdfDocument} from '../../source/io/pdf/document.ts';
import {fontWarning} from '../../source/io/pdf/pdf-file.ts';
import {TextFlow} from '../../source/io/pdf/text-flow.ts';
import {pagesOf, renderPage, wordBoxesOf, wordsOf} from '../support/pdf.ts';

function pdfWith(write, paper = 'a4') {
  const pdf = new PdfDocument(paper, 50, {Title: 'Test'});
  const flow = new TextFlow(pdf, 'Footer');
  flow.newPage();
  write(flow, pdf);
  return pdf.finish();
}

test.each(['Zoë Łukasz (A&B) \\ <i>', 'Иван Ёжиков', 'Σοφία Nguyễn', 'Sofia Duffield'])('%s prints as typed', name => {
  const file = pdfWith(flow => flow.paragraph(name, {size: 12, bold: true}));
  expect(wordsOf(file.bytes)).toContain(name);
  expect(fontWarning(file)).toBeUndefined();
});

/** Poppler gives each word's characters as they stand on the page, from left to right. */
const drawn = text =>
  wordBoxesOf(pdfWith(flow => flow.paragraph(text)).bytes)[0]
    .filter(({top}) => top < 100)
    .sort((one, other) => one.left - other.left)
    .map(word => word.text)
    .join(' ');
const turned = word => [...word].reverse().join('');

test.each([
  ['כיתה 12', `12 ${turned('כיתה')}`],
  ['Class שלום עולם 71', `Class 71 ${turned('עולם')} ${turned('שלום')}`],
  ['דף (Zero 3.5) אחד!', `!${turned('אחד')} (Zero 3.5) ${turned('דף')}`],
  ['דף ١٢', `١٢ ${turned('דף')}`],
  ['بParlour', 'Parlourب'],
  ['\u200fA ב', `ב A`],
])('%s is drawn in reading order', (text, expected) => {
  expect(drawn(text)).toBe(expected);
});

test('vowel signs stay with their letters', () => {
  const file = pdfWith(flow => flow.paragraph('שָׁלוֹם مُحَمَّد'));
  expect(wordsOf(file.bytes).match(/\p{M}/gu)).toHaveLength(7);
  expect(fontWarning(file)).toBeUndefined();
});

test('a character that the font lacks is marked, and named in a warning', () => {
  const file = pdfWith(flow => flow.paragraph('Li 王'));
  expect(wordsOf(file.bytes)).toContain('Li \ufffd');
  expect(fontWarning(file)).toContain('王 (U+738B)');
});

test.each([
  ['a4', 596, 842],
  ['letter', 612, 792],
])('long text and tables stay inside the margins of %s pages', (paper, width, height) => {
  const {bytes} = pdfWith(flow => {
    flow.paragraph(`${'word '.repeat(300)}${'W'.repeat(200)}`);
    flow.table(
      ['Name', 'Value'],
      range(80).map(row => [`row${row}`, 'text '.repeat(row % 30)]),
      [1, 3],
    );
  }, paper);
  const words = wordBoxesOf(bytes).flat();
  expect(renderPage(bytes, 1)).toMatchObject({width, height});
  expect(words.filter(word => word.left < 49 || word.right > width - 49 || word.bottom > height - 45)).toEqual([]);
  expect(words.filter(({text}) => /^row\d/.test(text))).toHaveLength(80);
  const pages = pagesOf(bytes);
  for (const [index, page] of pages.entries()) {
    expect(page).toMatch(/Name +Value/);
    expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
  }
});

test('Markdown loses its marks and keeps its words', () => {
  const text = '## Title\n\nA *b* `c < d`\n[e](f.md) & "g".\n\n1. one\n2. two\n\n| H | I |\n| - | - |\n| `j` | k |\n';
  expect(wordsOf(pdfWith(flow => flow.markdown(text)).bytes)).toContain(
    'Title A b c < d e & "g". 1. one 2. two H I j k',
  );
});

test('a picture keeps its colour and its place', () => {
  const {bytes} = pdfWith((_, pdf) => pdf.embed(new Picture(4, 4, 0x12ab56))({x: 100, y: 200, width: 50, height: 50}));
  const page = renderPage(bytes, 1);
  expect([page.at(125, 225), page.at(125, 275)]).toEqual([0x12ab56, 0xffffff]);
});
