/** A board that is the same on every seed: a lesson or a level. */
export interface FixedBoard {
  interval: number;
  /** The kinds that are spawned, where that matters. */
  fortune?: string;
  fading?: boolean;
  /** No line is shorter than the solution. */
  proven?: boolean;
  picture: string[];
  solution: string;
}

// Their words are `lesson-<number>` in the catalogue.
// prettier-ignore
export const LESSONS: readonly FixedBoard[] = [
  {
    interval: 6,
    picture: [
      '. . . # .',
      'c c . # .',
      '. . . # .',
      '. . . . c',
    ],
    solution: 'e4 c2,trigger c2',
  },
  {
    interval: 3,
    picture: [
      'c . . . . .',
      'c . . . # .',
      '. . . . . #',
      '. c . . # .',
    ],
    solution: 'b4 b2,b2 e3,trigger e3',
  },
  {
    interval: 3,
    picture: [
      '# . . . #',
      '. . . . .',
      'c c . . .',
      '. . . . c',
      '# . c . #',
    ],
    solution: 'e4 d3,c5 c3,trigger c3',
  },
  {
    interval: 3,
    picture: [
      '# #  . . . .',
      '# C1 c . . .',
      '. c  . . . #',
      '. .  . c . #',
    ],
    solution: 'c2 e4,b3 e3,trigger b2,trigger e3',
  },
  {
    interval: 3,
    picture: [
      '# . .  . #',
      '. . .  . .',
      '. . C1 . .',
      'f f .  . .',
      '# . .  . f',
    ],
    solution: 'e5 c4,trigger c4,trigger c3',
  },
  {
    interval: 4,
    fortune: '1442',
    picture: [
      '. . . . .',
      'l . . c #',
      'l . . . #',
      '. . l c #',
    ],
    solution: 'c4 b3,trigger b3,b2 d3,trigger d3',
  },
  {
    interval: 3,
    picture: [
      'w . # . w',
      '. . # . .',
      'w w . # #',
      '. . w . .',
      '. . . . .',
    ],
    solution: 'a1 c5,e1 c3,trigger c3',
  },
  {
    interval: 1,
    picture: [
      '# . w . . . c',
      '# . . w c . w',
      '# . w . . . c',
    ],
    solution: 'g2 c2,trigger c2,e2 g2,g2 b2,trigger b2',
  },
  {
    interval: 4,
    fortune: '1234',
    picture: [
      '. . . . f . .',
      '. c # # . . #',
      '. l . # . . #',
      '. . w # l . w',
    ],
    solution: 'e1 c3,trigger c3,c2 f4,c4 f3,trigger f3',
  },
  {
    interval: 4,
    picture: [
      '. . . C4 . . . f',
      'f f . f  f . . f',
      '# # # #  # # # #',
      '# # # #  # # # #',
      '# # # #  # # # #',
      '# # # #  # # # #',
      '# # # #  # # # #',
      '# # # #  # # # #',
    ],
    solution: 'h1 c1,h2 c2,trigger c2,d1 d3,trigger d3',
  },
];
