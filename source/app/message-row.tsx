import {Box} from 'ink';
import type {ReactNode} from 'react';
import {shownTo} from '../host/hide-paths.ts';
import {useServices} from '../ui/context.ts';
import {Label} from '../ui/label.tsx';
import {type Message, type Question, useMessageRow, useMessages} from '../ui/messages.tsx';
import {TextPrompt} from '../ui/text-prompt.tsx';
import {useInputHandler, useKeys} from '../ui/use-keys.ts';
import {quitBinding} from './common-keys.tsx';

function YesOrNo({question}: {readonly question: Question}): ReactNode {
  const {closeDialog} = useMessages();
  const answer = (key: string): void => {
    closeDialog();
    if (key === 'y') question.onYes();
  };
  useKeys(
    [
      {keys: ['y'], label: 'yes', help: 'yes', run: answer},
      {keys: ['n', 'escape'], label: 'no', help: 'no', run: answer},
      quitBinding(useServices().exit),
    ],
    'dialog',
  );
  // A click on the screen must not act while the question is open.
  useInputHandler(event => (event.type === 'click' && !event.inFooter ? 'consumed' : undefined), 'dialog');
  return <Label tone="warning">{question.text} (y/n)</Label>;
}

/** The one row for questions, typed text, warnings and messages, so that nothing else on the screen moves. */
export function MessageRow(): ReactNode {
  const {host} = useServices();
  const {question, prompt, warning, message, status} = useMessageRow();
  const shown: Message | undefined = warning
    ? {text: warning, tone: 'bad'}
    : (message ?? (prompt ? undefined : status));
  return (
    <Box height={1} paddingX={1} columnGap={2} flexShrink={0}>
      {prompt && <TextPrompt key={prompt.id} prompt={prompt} />}
      {question ? (
        <YesOrNo question={question} />
      ) : (
        <Label tone={shown?.tone}>{shown && shownTo(host, shown.text)}</Label>
      )}
    </Box>
  );
}
