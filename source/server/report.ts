import stringWidth from 'string-width';
import {grouped} from '../engine/words.ts';
import type {Output} from '../host/output.ts';
import {csvLine} from '../io/csv.ts';

type Cell = string | number;

/** The same facts for a program, and as a table for a person or a spreadsheet. */
export type Report = {
  readonly json: readonly object[];
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Said if there are no rows. */
  readonly empty: string;
};

export type ReportOptions = {readonly json?: boolean; readonly csv?: boolean};

/** Numbers are aligned on the right, and text on the left. */
function alignedLines({headings, rows}: Report): string[] {
  const lines = [headings, ...rows].map(cells => cells.map(cell => (typeof cell === 'number' ? grouped(cell) : cell)));
  const widths = headings.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, stringWidth(line[column])), 0),
  );
  const pad = (text: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(text));
    return typeof rows[0][column] === 'number' ? gap + text : text + gap;
  };
  return lines.map(line => line.map(pad).join('  ').trimEnd());
}

export function printReport(output: Output, report: Report, {json, csv}: ReportOptions): void {
  const {headings, rows} = report;
  if (rows.length === 0) output.printError(report.empty);
  if (json) for (const line of report.json) output.printJson(line);
  else if (csv) {
    const text = `${[headings, ...rows].map(csvLine).join('\n')}\n`;
    // Without a byte-order mark, Excel misreads every name that is not ASCII.
    output.stream.write(/[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text);
  } else if (rows.length > 0) for (const line of alignedLines(report)) output.print(line);
}
