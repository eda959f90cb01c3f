import {Box} from 'ink';
import {createContext, memo, type ReactNode, useContext, useLayoutEffect} from 'react';
import {useRoom} from './context.ts';
import {Label} from './label.tsx';
import {type Message, useMessages} from './messages.tsx';
import {type ScreenInfo, useNavigation} from './navigation.tsx';

/** Text for the right end of the title row, such as the music's volume. */
export const TitleNoteContext = createContext<string | undefined>(undefined);

/** A race's progress. It takes the place of the subtitle, which could give away the board's code or seed. */
export const RaceRowContext = createContext<ReactNode>(undefined);

export type PageProps = ScreenInfo & {
  readonly subtitle?: string;
  /** Fills the message row when there is nothing else to say. */
  readonly status?: Message;
  /** Whether the game on this page could not be saved. */
  readonly unsaved?: boolean;
  readonly children?: ReactNode;
};

const TitleRow = memo(({title, subtitle, unsaved}: Pick<PageProps, 'title' | 'subtitle' | 'unsaved'>): ReactNode => {
  const progress = useContext(RaceRowContext);
  const note = useContext(TitleNoteContext);
  return (
    <Box height={1} paddingX={1} columnGap={2} justifyContent="space-between">
      <Label>
        <Label bold>{title}</Label>
        {'  '}
        <Label tone={progress ? 'accent' : 'muted'}>{progress ?? subtitle}</Label>
      </Label>
      <Box flexShrink={0} columnGap={2}>
        {unsaved && <Label tone="bad">Not saved</Label>}
        {note && !progress && <Label tone="muted">{note}</Label>}
      </Box>
    </Box>
  );
});

/** The root of every screen: a title row, and a body that is centred in the room. */
export function Page({title, subtitle, status, unsaved, children, ...rest}: PageProps): ReactNode {
  const room = useRoom();
  const {describeTop} = useNavigation();
  const {setStatus} = useMessages();

  // Compared as text, so that a screen may build these afresh in each render.
  const info = JSON.stringify({title, ...rest});
  useLayoutEffect(() => describeTop(JSON.parse(info)), [describeTop, info]);
  const {text, tone} = status ?? {};
  useLayoutEffect(() => setStatus(text === undefined ? undefined : {text, tone}), [setStatus, text, tone]);

  return (
    <Box flexDirection="column" width={room.width} flexShrink={0}>
      <TitleRow title={title} subtitle={subtitle} unsaved={unsaved} />
      <Box height={room.height} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="center">
        {children}
      </Box>
    </Box>
  );
}
