import {freshSeed} from '../../io/seed.ts';
import {editions, loadLayout} from './load-layout.ts';
import type {Setup} from './rules/rules.ts';

/** What the player chooses before a game, by flag or in the menu. */
export type Choices = {
  layout: string;
  forwardOnly: boolean;
  endExact: boolean;
  humans: number;
  computers: number;
};

export const defaultChoices = (): Choices => ({
  layout: editions[0],
  forwardOnly: false,
  endExact: false,
  humans: 1,
  computers: 1,
});

export const setupFor = (choices: Choices, seed = freshSeed()): Setup => ({
  ...choices,
  layout: loadLayout(choices.layout),
  seed,
});
