import {useLayoutEffect, useState} from 'react';
import {unsavedWork} from '../../../../host/unsaved-work.ts';
import {writeAtomically} from '../../../../io/atomic-write.ts';
import type {Binding} from '../../../../ui/bindings.ts';
import {useHost} from '../../../../ui/context.ts';
import {useMessages} from '../../../../ui/messages.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {shortPath, useSavePath} from '../../../../ui/use-save-path.ts';
import {useTask} from '../../../../ui/use-task.tsx';

export type Edits<Value> = {
  readonly value: Value;
  /** The file that the value was read from or last saved to. */
  readonly path: string | undefined;
  readonly isUnsaved: boolean;
  /** Undo, redo, and an Esc that asks before it drops unsaved work. */
  readonly bindings: readonly Binding[];
  change(value: Value): void;
  /** Starts afresh, with nothing to undo or to save. */
  reset(value: Value, path?: string): void;
  /** Runs the action, after asking if it would drop unsaved work. */
  whenSafe(action: () => void): void;
  /** Asks for a name, offering `path` or else the given one, and writes the file. */
  save(defaultPath: string, onSaved?: (path: string) => void): void;
};

/** A value that is being edited, with its undo history and its CSV file. `name` says what it is, as in "board". */
export function useEdits<Value>(
  name: string,
  makeFile: (value: Value) => string,
  initial: Value,
  initialPath?: string,
): Edits<Value> {
  const host = useHost();
  const {say, confirm} = useMessages();
  const {back} = useNavigation();
  const [askForPath, runTask] = [useSavePath(), useTask()];
  const [{values, index}, setHistory] = useState({values: [initial], index: 0});
  const [saved, setSaved] = useState(() => ({path: initialPath, text: makeFile(initial)}));
  const value = values[index];
  const text = makeFile(value);
  const isUnsaved = text !== saved.text;

  // There is no cleanup, because the work is still unsaved while another screen covers this one.
  useLayoutEffect(() => {
    if (isUnsaved) unsavedWork(host).set(name, text);
    else unsavedWork(host).delete(name);
  }, [host, name, text, isUnsaved]);

  const whenSafe = (action: () => void): void =>
    isUnsaved ? confirm(`The ${name} is not saved. Drop the changes?`, action) : action();
  const step = (steps: number, verb: string): void => {
    if (values[index + steps] === undefined) say(`There is nothing to ${verb}.`, 'warning');
    else setHistory({values, index: index + steps});
  };
  const leave = (): void => {
    unsavedWork(host).delete(name);
    back();
  };
  return {
    value,
    path: saved.path,
    isUnsaved,
    whenSafe,
    bindings: [
      {keys: ['z', 'backspace'], label: 'undo', help: 'undo; also Backspace', run: () => step(-1, 'undo')},
      {keys: ['y'], help: 'redo', run: () => step(1, 'redo')},
      {keys: ['escape'], label: 'back', help: 'go back', fixed: true, run: () => whenSafe(leave)},
    ],
    change(next) {
      if (makeFile(next) !== text) setHistory({values: [...values.slice(0, index + 1), next], index: index + 1});
    },
    reset(next, path) {
      setHistory({values: [next], index: 0});
      setSaved({path, text: makeFile(next)});
    },
    save(defaultPath, onSaved) {
      const onPath = (path: string): void =>
        runTask(
          () => writeAtomically(path, text, {mayReplaceInput: true}),
          () => {
            setSaved({path, text});
            say(`Saved ${shortPath(path)}.`, 'good');
            onSaved?.(path);
          },
        );
      askForPath({initial: saved.path ?? defaultPath, extension: '.csv', onPath});
    },
  };
}
