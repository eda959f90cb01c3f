import {serve} from '../../../io/worker.ts';
import {generate, type Puzzle} from '../rules/generate.ts';
import type {Recipe} from '../rules/recipe.ts';

serve<Recipe, Puzzle>(generate);
