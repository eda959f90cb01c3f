export * from '../rules/solve-signs.ts';
