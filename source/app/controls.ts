import {type Input, isCharacter, type Point} from '../engine/input.ts';
import {type Binding, bindingFor, nameOfKey} from '../ui/bindings.ts';
import {Entry} from '../ui/entry.tsx';
import {HelpScreen} from './help.tsx';
import type {Jukebox} from './jukebox.ts';
import type {Question, Shell} from './shell.ts';

/** The last frame drawn, which is what a click or a typed character acts on. */
export type Front = {
  type(bytes: string): void;
  click(point: Point): void;
};

/** The screen's own keys, and those that are the same everywhere. */
type Keys = {readonly bindings: Binding[]; readonly fixed: Binding[]};

const find = ({bindings, fixed}: Keys, key: string): Binding | undefined => bindingFor([...bindings, ...fixed], key);

/** A press and a release this far apart, in columns, are a drag. A row counts as two. */
const shortestDrag = 3;

/** Sends each input to the question, the entry or the screen that it is for. */
export class Controls {
  private pressedAt: Point | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly jukebox: Jukebox,
    private readonly front: Front,
  ) {}

  /** The keys that act now. */
  bindings(): Keys {
    const {question, entry} = this.shell;
    if (question) return {bindings: this.questionBindings(question), fixed: [this.quit]};
    if (entry) return {bindings: this.entryBindings(entry), fixed: []};
    return this.screenBindings();
  }

  receive(input: Input): void {
    const {shell} = this;
    if (input.type === 'press') {
      this.pressedAt = input;
      return;
    }
    shell.message = undefined;
    shell.warning = undefined;
    const skipped = shell.animator.skip();
    if (input.type === 'key') this.press(input.name, skipped);
    else if (input.type === 'paste') this.paste(input.text.trim());
    else this.release(input);
    shell.refresh();
  }

  /** A key that has skipped an animation has done something, so it needs no excuse. */
  press(key: string, skipped = false): void {
    const {entry, question, top} = this.shell;
    if (entry?.takes(key)) {
      this.front.type(entry.bytesForKey(key));
      return;
    }
    if (!entry && !question && top.intercept?.(key)) return;
    const binding = find(this.bindings(), key);
    if (binding) binding.run(key.toLowerCase());
    else if (entry?.request.alphabet) this.leaveEntryFor(key);
    else if (!skipped) this.explainIdle(key);
    // The key that opens an entry may also be its first character.
    if (!entry && isCharacter(key) && this.shell.entry?.request.alphabet?.test(key)) this.press(key);
  }

  private leaveEntryFor(key: string): void {
    if (!find(this.screenBindings(), key)) {
      this.explainIdle(key);
      return;
    }
    this.shell.entry = undefined;
    this.press(key);
  }

  private explainIdle(key: string): void {
    const advice = this.shell.entry ? '' : '; ? lists the keys';
    this.shell.say(`The ${nameOfKey(key)} key does nothing here${advice}.`, 'muted');
  }

  private paste(text: string): void {
    const {entry, question, top} = this.shell;
    if (!entry && !question) top.paste?.(text);
    const target = this.shell.entry;
    if (target && [...text].every(character => target.takes(character))) this.front.type(target.bytesForText(text));
    else this.shell.say('Pasted text is not taken as keys.', 'muted');
  }

  private release(point: Point): void {
    const from = this.pressedAt;
    this.pressedAt = undefined;
    if (!from) return;
    const dragged = Math.max(Math.abs(point.x - from.x), 2 * Math.abs(point.y - from.y)) >= shortestDrag;
    const {entry, question, top, host} = this.shell;
    const inFooter = from.y === host.size.height - 1;
    if (dragged) top.drag?.(from, point);
    else if (inFooter || !question) {
      if (entry && !inFooter) this.shell.entry = undefined;
      this.front.click(from);
    }
  }

  private get quit(): Binding {
    return {keys: ['q'], label: 'quit', help: 'leave; the game is kept', run: () => this.shell.host.exit()};
  }

  private screenBindings(): Keys {
    const {shell} = this;
    const {top} = shell;
    const bindings = [...top.bindings(), ...this.jukebox.bindings(this.jukebox.playsFor(shell.screens))];
    const inHelp = top instanceof HelpScreen;
    const toggleHelp = (): void =>
      inHelp ? shell.back() : shell.open(new HelpScreen(shell, top, [...bindings, ...fixed]));
    const fixed: Binding[] = [
      {keys: ['?'], label: inHelp ? undefined : 'help', help: 'this help', run: toggleHelp},
      {
        keys: ['escape'],
        label: shell.screens.length > 1 ? 'back' : undefined,
        help: 'go back',
        run: () => shell.back(),
      },
      this.quit,
    ];
    return {bindings, fixed};
  }

  private questionBindings(question: Question): Binding[] {
    const answer = (key: string): void => {
      this.shell.question = undefined;
      if (key === 'y') question.onYes();
    };
    return [
      {keys: ['y'], label: 'yes', help: 'yes', run: answer},
      {keys: ['n', 'escape'], label: 'no', help: 'no', run: answer},
    ];
  }

  private entryBindings({request, text}: Entry): Binding[] {
    const {shell} = this;
    const close = (): void => {
      shell.entry = undefined;
    };
    const submit = (): void => {
      close();
      if (!shell.check(request.onSubmit(text))) shell.entry = new Entry(request);
    };
    return [
      {keys: ['enter', ' '], label: request.verb, help: request.verb, run: submit},
      {keys: ['ctrl+u'], help: 'clear', run: () => shell.ask(request)},
      {keys: ['escape'], label: 'cancel', help: 'cancel', run: close},
    ];
  }
}
