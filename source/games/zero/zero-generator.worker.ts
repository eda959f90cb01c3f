import {serve} from '../../io/worker.ts';
import {generate, type Puzzle} from './generate.ts';
import type {Recipe} from './recipe.ts';

serve<Recipe, Puzzle>(generate);
