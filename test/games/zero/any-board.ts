import fc from 'fast-check';

export const anyBoard = fc.integer({min: 1, max: 9}).chain(size => {
  const exactly = {minLength: size, maxLength: size};
  return fc.array(fc.array(fc.integer({min: -9, max: 9}), exactly), exactly);
});
