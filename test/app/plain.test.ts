import {expect, test} from 'vitest';
import {newUser} from '../support/command.ts';

test('the plain menu leads to each game, with the answers that follow', () => {
  const user = newUser();
  expect(user.run([], '7\n1\ny\n3\nn\n').stdout).toMatch(/not on the menu[\s\S]*Total points: 18/);
  expect(user.run([], '2\n\nq\n').stdout).toContain('You drew');
  expect(user.run([], '3\nleft\nright\n').stdout).toContain('Welcome to 2048');
  expect(user.run([], '5\n4\n').stdout).toMatch(/Points +18[\s\S]*Welcome to 2048/);
});

test('a Candy Land race left half-way resumes to the same end', () => {
  const told = text => text.match(/^(\w+ (drew|lost)|Winner).*/gm);
  const whole = newUser().run(['candy', '--seed', 8], '\n'.repeat(99)).stdout;
  const user = newUser();
  const first = user.run(['candy', '--seed', 8], '\n\n').stdout;
  expect(told(first + user.run(['candy', '--resume'], '\n'.repeat(99)).stdout)).toEqual(told(whole));
  expect(user.json(['stats'])[0].candy.played).toBe(1);
});

test('2048 announces the winning tile once, and play goes on', () => {
  const {stdout} = newUser().run(['2048', '--seed', 1], 'a\n'.repeat(12));
  expect(stdout.match(/You made 2048! Play on/g)).toHaveLength(1);
});

test('--version and --help answer, with examples', () => {
  const user = newUser();
  expect(user.run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const command of [[], ['zero'], ['candy'], ['2048']]) {
    expect(user.run([...command, '--help'])).toMatchObject({status: 0, stdout: expect.stringContaining('Examples:')});
  }
});
