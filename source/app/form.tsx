import {Box} from 'ink';
import type {ReactNode} from 'react';
import {cycle, range} from '../engine/lists.ts';
import type {Grid, Size} from '../graphics/grid.ts';
import {arrows, type Binding, choose, offsets} from '../ui/bindings.ts';
import {List} from '../ui/list.tsx';
import {Surface} from '../ui/surface.tsx';
import type {Message, Screen} from './screen.ts';

/** A row of a form: something to do, or a value to change. */
export type Field = {readonly label: string; readonly note: string; readonly spaceAbove?: boolean} & (
  | {readonly run: () => void; readonly detail?: string}
  | {readonly value: string; readonly change: (steps: number) => void}
);

const spelled = (value: unknown): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));

export function choice<Value>(
  choices: readonly Value[],
  current: Value,
  set: (value: Value) => void,
  spell: (value: Value) => string = spelled,
): {value: string; change(steps: number): void} {
  return {value: spell(current), change: steps => set(cycle(choices, current, steps))};
}

/** A choice among values for one property of a draft, which it changes in place. */
export function choiceFor<Draft, Name extends keyof Draft>(
  draft: Draft,
  name: Name,
  choices: readonly Draft[Name][],
  spell?: (value: Draft[Name]) => string,
): {value: string; change(steps: number): void} {
  const set = (value: Draft[Name]): void => {
    draft[name] = value;
  };
  return choice(choices, draft[name], set, spell);
}

/** A screen that is a list of fields, under a picture if there is room for one. */
export abstract class FormScreen implements Screen {
  abstract readonly title: string;
  protected selected = 0;

  protected abstract fields(): Field[];

  protected picture?(room: Size): Grid | undefined;

  get prompt(): Message {
    return {text: this.fields()[this.selected].note};
  }

  bindings(): Binding[] {
    const fields = this.fields();
    const field = fields[this.selected];
    return [
      arrows('change' in field ? 'move, change' : 'move', direction => {
        const {across, down} = offsets[direction];
        this.selected = cycle(range(fields.length), this.selected, down);
        if (across !== 0 && 'change' in field) field.change(across);
      }),
      choose('change' in field ? 'change' : 'choose', () => this.activate(this.selected)),
    ];
  }

  body(room: Size): ReactNode {
    const rows = this.fields().map(field => ({
      ...field,
      detail: 'value' in field ? `◂ ${field.value} ▸` : field.detail,
    }));
    const height = rows.length + rows.filter(row => row.spaceAbove).length;
    const labelWidth = Math.max(...rows.map(row => row.label.length)) + 3;
    const picture = this.picture?.({width: room.width, height: room.height - height - 2});
    return (
      <>
        {picture && (
          <Box marginBottom={1}>
            <Surface grid={picture} />
          </Box>
        )}
        <List
          rows={rows}
          selected={this.selected}
          labelWidth={labelWidth}
          width={labelWidth + 20}
          onClick={index => this.activate(index)}
        />
      </>
    );
  }

  private activate(index: number): void {
    this.selected = index;
    const field = this.fields()[index];
    if ('run' in field) field.run();
    else field.change(1);
  }
}
