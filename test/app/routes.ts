/** The keys from the menu to each screen. */
export const routes = [
  {name: 'the menu', route: []},
  {name: 'the picker', route: ['enter']},
  {name: 'a 9×9 game', route: ['enter', '9', 'enter']},
  {name: 'a result', route: ['enter', '1', 'enter', 's', 'y']},
  {name: 'a replay', route: ['enter', '4', 'enter', 's', 'y', 'p']},
  {name: 'endless boards', route: ['enter', '9', 'right', 'right', 'enter']},
  {name: "Candy Land's choices", route: ['down', 'enter']},
  {name: 'a race', route: ['down', 'enter', 'enter']},
  {name: 'the simulator', route: ['down', 'enter', 'down', 'enter']},
  {name: 'a simulation', route: ['down', 'enter', 'down', 'enter', 'enter']},
  {name: "2048's choices", route: ['down', 'down', 'enter']},
  {name: 'a game of 2048', route: ['down', 'down', 'enter', 'enter']},
  {name: 'an 8×8 game of 2048', route: ['down', 'down', 'enter', 'down', 'left', 'left', 'up', 'enter']},
  {name: 'unfinished games', route: ['up', 'up', 'up', 'enter']},
  {name: 'the records', route: ['up', 'up', 'enter']},
  {name: 'the settings', route: ['up', 'enter']},
];
