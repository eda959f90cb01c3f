import {type ReactNode, useEffect, useMemo, useRef, useState} from 'react';
import type {Theme} from '../../../graphics/theme.ts';
import {beginSession} from '../../../storage/autosave.ts';
import {type Binding, bindingFor} from '../../../ui/bindings.ts';
import {Clickable} from '../../../ui/clickable.tsx';
import {useRoom, useServices, useTheme} from '../../../ui/context.ts';
import {type Message, useMessages} from '../../../ui/messages.tsx';
import {useNavigation} from '../../../ui/navigation.tsx';
import {Page} from '../../../ui/page.tsx';
import {useInputHandler, useKeys} from '../../../ui/use-keys.ts';
import {useReviewKey} from '../../../ui/use-review-key.ts';
import {newGameBindings, useHistoryBindings, useSession} from '../../../ui/use-session.ts';
import {useSetting} from '../../../ui/use-store.ts';
import {winChances} from '../odds/win-chances.ts';
import {gameTitle, rulesInBrief} from '../rules/game-rules.ts';
import {describeGame} from '../rules/movement.ts';
import {pawnColourOf, playerNames} from '../rules/players.ts';
import type {State} from '../rules/rules.ts';
import {legend} from '../scene/captions.ts';
import {pawnMark} from '../scene/pawns.ts';
import {candySettings} from '../settings.ts';
import {type CandySession, draw, nextSetup} from '../setup.ts';
import {narrate, outcomeOf, whoseTurn} from '../wording.ts';
import {BoardView} from './board-view.tsx';
import {Celebration, useConfetti} from './celebration.tsx';
import {boardSizeIn, PlayerPanels, panelsWidth} from './player-panels.tsx';
import {usePlayback} from './use-playback.ts';

/** In milliseconds: how long a turn stays on show when computers play alone and nothing is animated. */
const stillPause = 700;
/** In milliseconds. A terminal does not report that a key is held, but no child taps as fast as one repeats. */
const repeatGap = 120;
/** In milliseconds. Someone still drumming on Enter when the game ends has not asked to close the celebration. */
const drummingGap = 1000;

const help = [...rulesInBrief, legend, 'The chances of winning are exact for cards drawn with replacement.'];

function restingStatus({setup, state, over, race}: CandySession, theme: Theme, width: number): Message {
  if (over) return {text: `${outcomeOf(state)}${race ? '' : '. Press n for another game.'}`, tone: 'good'};
  if (setup.humans === 0) return {text: 'The computers are playing; Space hurries them along.'};
  if (race && race.seat !== state.player) return {text: `Waiting for ${playerNames(setup)[state.player]} to draw.`};
  const pawn = `${theme.depth === 'none' ? '' : `${pawnColourOf(setup, state.player)} `}${pawnMark(state.player, theme)}`;
  return {
    text: `${race ? 'Your turn' : whoseTurn(state)}: press Space to draw a card.${width < 80 ? '' : ` Your pawn is the ${pawn}`}`,
    tone: 'accent',
  };
}

export function Play({session}: {readonly session: CandySession}): ReactNode {
  const [room, theme] = [useRoom(), useTheme()];
  const {host, input} = useServices();
  const {say} = useMessages();
  const {replace} = useNavigation();
  const {setup, state, over, unsaved, play} = useSession(session);
  const {frame, before, skip} = usePlayback(session);
  const [showsOdds] = useSetting(candySettings.odds);
  const chancesIn = useMemo(() => winChances(setup), [setup]);
  const shown = before ?? state;
  const chances = useMemo(
    () => (showsOdds && shown.winner === undefined ? chancesIn(shown) : undefined),
    [showsOdds, chancesIn, shown],
  );
  const [dismissed, setDismissed] = useState<State>();
  const winner = frame || dismissed === state ? undefined : state.winner;
  const confetti = useConfetti(winner !== undefined);

  const isWalking = frame !== undefined;
  useEffect(() => {
    if (state.setup.humans > 0 || over || isWalking) return undefined;
    const timer = setTimeout(() => draw(session), theme.animation && state.lastTurn ? 0 : stillPause);
    return () => clearTimeout(timer);
  }, [session, state, over, isWalking, theme]);

  const lastPress = useRef(Number.NEGATIVE_INFINITY);
  /** Does one thing: skips the walk, closes the celebration or draws a card. */
  const advance = (key: string): void => {
    const gap = performance.now() - lastPress.current;
    lastPress.current = performance.now();
    if (gap < repeatGap) return;
    if (frame) skip();
    else if (winner !== undefined && key === 'enter' && gap >= drummingGap) setDismissed(state);
    else if (over) return;
    else if (setup.humans === 0) draw(session);
    else play('draw');
  };
  useInputHandler(event => {
    if (!frame || event.type !== 'key' || bindingFor(input.bindings(), event.key)) return undefined;
    skip();
    return 'consumed';
  });

  const dismiss: Binding = {
    keys: ['escape'],
    label: 'see the board',
    help: 'see the board; also Enter',
    run: () => setDismissed(state),
  };
  const review = useReviewKey(session);
  const history = useHistoryBindings(session);
  useKeys([
    {
      keys: [' ', 'enter'],
      label: frame ? 'skip' : over ? undefined : 'draw',
      help: 'draw or skip; also Enter',
      run: advance,
    },
    ...(winner === undefined ? [] : [dismiss]),
    ...(over && !session.race ? [review] : []),
    ...newGameBindings(session, () =>
      replace(<Play session={beginSession(host.store, session.rules, nextSetup(setup))} />),
    ),
    ...history,
    {keys: ['t'], help: 'hint', run: () => say('There is nothing to decide in Candy Land: the cards do it all.')},
  ]);

  const player = frame?.turn.player ?? state.winner ?? state.player;
  const side = {width: panelsWidth(room), height: room.height};
  const boardSize = boardSizeIn(room);
  return (
    <Page
      title={gameTitle}
      subtitle={`${describeGame(setup.layout, setup)} · seed ${setup.seed}`}
      help={help}
      music="optional"
      unsaved={unsaved}
      status={frame ? {text: narrate(setup, frame.turn)} : restingStatus(session, theme, room.width)}
    >
      <Clickable {...room} columnGap={1} onClick={() => advance('enter')}>
        <BoardView
          setup={setup}
          places={frame?.places ?? state.squares}
          player={player}
          target={frame?.target}
          confetti={confetti}
          size={boardSize}
        />
        <PlayerPanels
          setup={setup}
          turn={frame?.turn ?? state.lastTurn}
          player={player}
          chances={chances}
          size={side}
        />
        {winner !== undefined && <Celebration state={state} winner={winner} boardSize={boardSize} />}
      </Clickable>
    </Page>
  );
}
