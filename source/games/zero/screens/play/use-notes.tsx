import {Box} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import {sum} from '../../../../engine/lists.ts';
import {capitalised, counted} from '../../../../engine/words.ts';
import type {Binding} from '../../../../ui/bindings.ts';
import {Label} from '../../../../ui/label.tsx';
import {type Message, useMessages} from '../../../../ui/messages.tsx';
import {checkMarks} from '../../hints/explain.ts';
import {type Cell, type Line, nameOfLine, signed} from '../../rules/board.ts';
import type {Move, Setup, State, ZeroSession} from '../../rules/rules.ts';
import {dropPencil, movesToSettle, type Need, needsOf, nextPencil} from '../../rules/settling.ts';
import {groupInHand, groupLetters, groupsOnOffer, taggedGroups, toggleTag, turnsPlanned} from '../../rules/tags.ts';
import type {VariantName} from '../../rules/variants.ts';
import {usePlayerGames} from '../hooks.ts';

/** A variant's place to think. */
export type Notes = {
  /** These come before the board's own keys, and so can take Enter from them. */
  readonly first: readonly Binding[];
  readonly bindings: readonly Binding[];
  /** For the panel, with the number of rows that it takes. */
  readonly panel: ReactNode;
  readonly rows: number;
  readonly status: Message;
};

type UseNotes = (session: ZeroSession, cursor: Cell, play: (...moves: Move[]) => void) => Notes;

const kinds = ['row', 'column'] as const;

const KeyNote = memo(
  ({name, children}: {readonly name: string; readonly children: string}): ReactNode => (
    <Label tone="muted">
      <Label tone="accent">{name}</Label> {children}
    </Label>
  ),
);

function GroupTable({state, inHand}: {readonly state: State; readonly inHand: number}): ReactNode {
  const groups = taggedGroups(state);
  return (
    <>
      <Label tone="muted">Group rows columns</Label>
      {groupsOnOffer(state)
        .toSorted()
        .map(group => {
          const found = groups.find(each => each.group === group);
          const name = `${group === inHand ? '▸' : ' '}${groupLetters[group]}`;
          if (!found)
            return (
              <Label key={group} tone="muted">
                {group === inHand ? name : ' '}
              </Label>
            );
          const {rows, columns, balances} = found;
          return (
            <Label key={group} tone={balances ? 'good' : 'plain'}>
              {`${name}${String(rows).padStart(8)} ${balances ? '=' : ' '} ${String(columns).padEnd(4)}${balances ? '✓' : ''}`}
            </Label>
          );
        })}
      <Label>{`At best ${counted(turnsPlanned(state), 'turn')}`}</Label>
    </>
  );
}

const useGroups: UseNotes = (session, cursor, play) => {
  const {state} = session;
  const [chosen, setChosen] = useState<number>();
  const offer = groupsOnOffer(state).toSorted();
  const inHand = chosen !== undefined && offer.includes(chosen) ? chosen : groupInHand(state);
  const tag = (kind: Line['kind']): void => {
    play(toggleTag(state, {kind, index: cursor[kind]}, inHand));
    if (taggedGroups(session.state).some(({group, balances}) => group === inHand && balances)) setChosen(undefined);
  };
  const nextGroup = {
    keys: ['tab'],
    help: 'choose the group to add to',
    run: () => setChosen(offer[(offer.indexOf(inHand) + 1) % offer.length]),
  };
  const tagged = Boolean(state.tags?.length);
  return {
    first: [],
    bindings: [
      {keys: ['g'], help: 'group the row, or free it', run: () => tag('row')},
      {keys: ['i'], help: 'group the column, or free it', run: () => tag('column')},
      ...(tagged ? [nextGroup] : []),
    ],
    panel: tagged ? (
      <GroupTable state={state} inHand={inHand} />
    ) : (
      <>
        <KeyNote name="w">zeroes this row</KeyNote>
        <KeyNote name="w">again, this column</KeyNote>
        <KeyNote name="g">groups this row</KeyNote>
        <KeyNote name="i">groups this column</KeyNote>
      </>
    ),
    rows: tagged ? offer.length + 2 : 4,
    status: {
      text: tagged
        ? `g adds a row to group ${groupLetters[inHand]}, and i a column; Tab chooses another.`
        : 'Make every row and column sum to zero.',
      tone: 'muted',
    },
  };
};

/** The sum that the player would otherwise do on paper: what the digits that take the rarer sign add up to. */
function shareOf({digits, target}: Need): string {
  const share = (sum(digits) - Math.abs(target)) / 2;
  if (share < 0 || !Number.isInteger(share)) return 'which cannot be';
  if (share === 0) return `so all are ${target > 0 ? 'plus' : 'minus'}`;
  return `so ${target > 0 ? 'minuses' : 'pluses'} total ${share}`;
}

/** What the open cells of the cursor's row and column must add up to. */
function LineNeeds({start, state, cursor}: {start: Pick<Setup, 'board'>; state: State; cursor: Cell}): ReactNode {
  const needOf = needsOf(start, state);
  return kinds.map(kind => {
    const line = {kind, index: cursor[kind]};
    const {digits, target} = needOf(line);
    const need = digits.length > 0 ? `needs ${signed(target)}` : target === 0 ? 'is settled' : 'is wrong';
    return (
      <Box key={kind} flexDirection="column" height={4}>
        <Label
          tone={digits.length === 0 && target !== 0 ? 'warning' : 'plain'}
        >{`${capitalised(nameOfLine(line))} ${need}`}</Label>
        {digits.length > 0 && (
          <Label tone="muted">
            {`${digits.length > 8 ? 'of' : 'from'} ${digits.toSorted().toReversed().join(' ')}`}
          </Label>
        )}
        {digits.length > 0 && <Label tone="muted">{shareOf({digits, target})}</Label>}
      </Box>
    );
  });
}

const usePencil: UseNotes = (session, cursor, play) => {
  const {setup, state} = session;
  const {pencilled = []} = state;
  const games = usePlayerGames();
  const {say, check} = useMessages();
  const checkForMistakes = (): void => {
    const {text, allRight} = checkMarks(setup, state);
    if (allRight || check(games.assist(session))) say(text, allRight ? 'good' : 'warning');
  };
  const whilePencilled: Binding[] = [
    {
      keys: ['enter'],
      label: 'play',
      help: 'play all the pencil marks',
      run: () => play(...movesToSettle(state, pencilled)),
    },
    {
      keys: ['escape'],
      label: 'drop',
      help: 'drop all the pencil marks',
      fixed: true,
      run: () => play(dropPencil(state)),
    },
  ];
  return {
    first: pencilled.length > 0 ? whilePencilled : [],
    bindings: [
      {
        keys: ['e'],
        label: 'pencil',
        help: 'pencil in the other sign; again, this one',
        run: () => play(nextPencil(state, cursor)),
      },
      ...(session.race ? [] : [{keys: ['c'], help: 'check my marks and flips', run: checkForMistakes}]),
    ],
    panel: <LineNeeds start={setup} state={state} cursor={cursor} />,
    rows: 8,
    status: {
      text:
        pencilled.length > 0
          ? `${counted(pencilled.length, 'sign')} in pencil (?). Enter plays all; Esc drops all.`
          : 'Flip signs to zero every line. * is locked.',
      tone: 'muted',
    },
  };
};

/** A screen keeps one variant for as long as it lives, so it may choose its hook from here. */
export const notesHooks: Readonly<Record<VariantName, UseNotes>> = {classic: useGroups, signs: usePencil};
