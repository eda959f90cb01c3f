import {serve} from '../../../io/worker.ts';
import type {Recipe} from '../rules/recipe.ts';
import {type Generated, generate} from './generate.ts';

serve<Recipe, Generated>(generate);
