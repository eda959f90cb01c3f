import {Job} from '../../../io/jobs.ts';
import type {Board, Direction, Setup} from '../rules/rules.ts';
import type {JudgedMove} from './judge.ts';
import type {Chances} from './verdict.ts';

export type ReviewRequest = {readonly setup: Setup; readonly moves: readonly Direction[]};

export const reviewJob = new Job<ReviewRequest, JudgedMove[], JudgedMove[]>('2048-review');

/** One position's chances. It has a thread of its own, so that a hint never waits behind a whole game. */
export const chancesJob = new Job<Board, Chances>('2048-chances');
