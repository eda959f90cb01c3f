import {createContext, type ReactNode, useContext, useEffect, useLayoutEffect, useMemo, useState} from 'react';
import type {Tone} from '../graphics/theme.ts';
import {nameOfKey} from './bindings.ts';
import {useServices} from './context.ts';

export type Message = {readonly text: string; readonly tone?: Tone};

export type TextRequest = {
  readonly label: string;
  /** What Enter does, for the footer. */
  readonly verb: string;
  readonly longest: number;
  /** The text to start from. */
  readonly initial?: string;
  /** Whether Tab completes a path. */
  readonly isPath?: boolean;
  /** If given, only these characters are typed. Any other key of the screen closes the prompt, and acts. */
  readonly alphabet?: RegExp;
  /** Rewrites the text after each key. */
  normalise?(text: string): string;
  /** Called when one of the screen's keys closes the prompt, before that key acts. */
  onLeave?(text: string): void;
  /** Returns why the text will not do, to ask again. */
  onSubmit(text: string): string | undefined;
};

export type Question = {readonly text: string; onYes(): void};
export type Prompt = {readonly id: number; readonly request: TextRequest; readonly text: string};

/** All that shares the message row. A warning and a message last until the next key. */
export type MessageRowState = {
  readonly warning?: string;
  readonly message?: Message;
  readonly question?: Question;
  readonly prompt?: Prompt;
  /** The page's own text, shown when there is nothing else. */
  readonly status?: Message;
};

export type Messages = {
  say(text: string | undefined, tone?: Tone): void;
  /** Says why a key could not act, if there is a reason. Returns whether there was none. */
  check(refusal: string | undefined): boolean;
  clear(): void;
  /** Asks for a yes or a no. */
  confirm(text: string, onYes: () => void): void;
  /** Asks for a line of text. */
  ask(request: TextRequest): void;
  closeDialog(): void;
  setTypedText(text: string): void;
  setStatus(status: Message | undefined): void;
};

const MessagesContext = createContext<Messages | undefined>(undefined);
const StateContext = createContext<MessageRowState>({});

/** The functions never change, so effects need not list them. */
export const useMessages = (): Messages => useContext(MessagesContext) as Messages;

export const useMessageRow = (): MessageRowState => useContext(StateContext);

function createMessages(setState: (change: (state: MessageRowState) => MessageRowState) => void): Messages {
  let promptsOpened = 0;
  // Returning the same state lets React skip the render, which matters because every key clears the message.
  const update = (changes: MessageRowState): void =>
    setState(state =>
      Object.entries(changes).every(([name, value]) => state[name as keyof MessageRowState] === value)
        ? state
        : {...state, ...changes},
    );
  const say: Messages['say'] = (text, tone = 'plain') => {
    if (text) update({message: {text, tone}});
  };
  return {
    say,
    check(refusal) {
      say(refusal, 'warning');
      return refusal === undefined;
    },
    clear: () => update({message: undefined}),
    confirm: (text, onYes) => update({question: {text, onYes}, prompt: undefined}),
    ask: request => update({prompt: {id: promptsOpened++, request, text: request.initial ?? ''}, question: undefined}),
    closeDialog: () => update({question: undefined, prompt: undefined}),
    setTypedText: text => setState(state => ({...state, prompt: state.prompt && {...state.prompt, text}})),
    setStatus: status => update({status}),
  };
}

export function MessagesProvider({children}: {readonly children: ReactNode}): ReactNode {
  const {host, input} = useServices();
  const [state, setState] = useState<MessageRowState>({warning: host.warnings.held[0]});
  const messages = useMemo(() => createMessages(setState), []);

  useEffect(
    () => host.warnings.subscribe(warning => setState(now => ({...now, warning: now.warning ?? warning}))),
    [host],
  );
  useLayoutEffect(() => {
    input.onInput = () =>
      setState(now => (now.message || now.warning ? {...now, message: undefined, warning: undefined} : now));
    input.onUnhandled = event => {
      const advice = input.inDialog ? '' : '; ? lists the keys';
      if (event.type === 'key') messages.say(`The ${nameOfKey(event.typed)} key does nothing here${advice}.`, 'muted');
      else messages.say('Pasted text is not taken as keys.', 'muted');
    };
  }, [input, messages]);

  return (
    <MessagesContext value={messages}>
      <StateContext value={state}>{children}</StateContext>
    </MessagesContext>
  );
}
