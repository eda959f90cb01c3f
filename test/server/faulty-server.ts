// `parlour serve`, with one game, whose keys each cause a different kind of error.
import {createElement, useEffect, useState} from 'react';
import {games} from '../../source/games/index.ts';
import {createOutput} from '../../source/host/output.ts';
import {serve} from '../../source/server/serve.ts';
import {openMemoryStore} from '../../source/storage/store.ts';
import {Page} from '../../source/ui/page.tsx';
import {useKeys} from '../../source/ui/use-keys.ts';

function fail(where) {
  throw new Error(`Fault in a ${where} at /secret/place`);
}

function Lobby() {
  const [fault, setFault] = useState('');
  const faults = {
    k: () => fail('key'),
    t: () => setTimeout(fail, 1, 'timer'),
    p: () => void Promise.resolve('promise').then(fail),
    h: () => setFault('harmless'),
    r: () => setFault('render'),
    e: () => setTimeout(setFault, 1, 'effect'),
    l: () => setTimeout(setFault, 1, 'late timer'),
  };
  useKeys([{keys: Object.keys(faults), help: 'fail', run: key => faults[key]()}]);
  useEffect(() => {
    if (fault === 'effect') fail(fault);
    if (fault === 'late timer') setTimeout(fail, 1, fault);
  }, [fault]);
  if (fault === 'render') fail(fault);
  return createElement(Page, {title: fault === 'harmless' ? 'Still here' : 'Ready to fail', help: []});
}

const faulty = {
  ...games[0],
  id: 'faulty',
  hosting: undefined,
  addCommands() {},
  firstSetup: async () => undefined,
  screens: async () => ({Lobby, Emblem: () => null}),
};
const output = createOutput(process.stdout, process.stderr, undefined);
const host = {env: process.env, output, flags: new Map(), store: openMemoryStore(() => {}, 0)};
await serve(host, [faulty], {port: 0, host: '127.0.0.1', maxVisitors: 10});
