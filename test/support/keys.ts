const bytesOfKeys = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  space: ' ',
  escape: '\x1b',
  backspace: '\x7f',
  'ctrl+c': '\x03',
  'ctrl+l': '\x0c',
  'ctrl+z': '\x1a',
};

export const bytesOf = keys => keys.map(key => bytesOfKeys[key] ?? key).join('');
