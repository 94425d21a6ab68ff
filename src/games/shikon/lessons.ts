export interface Lesson {
  title: string;
  story: string;
  teaching: string;
  interval: number;
  /** The kinds that are spawned, where that matters. */
  fortune?: string;
  picture: string[];
  solution: string;
}

// prettier-ignore
export const LESSONS: readonly Lesson[] = [
  {
    title: 'Three of a kind',
    story: 'On your first morning as miko, something foul has crept under the shrine gate.',
    teaching: 'Drop a soul beside two of its kind and they fuse into a spirit. Move the flame on E4 to C2, then choose the spirit and trigger it.',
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
    title: 'Before it spreads',
    story: 'By noon the aura is in the garden, and it is not keeping still.',
    teaching: 'Every few moves the aura takes each cell beside it. Spirits move just as souls do, and triggering one takes no move: fuse, carry, trigger.',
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
    title: 'A bigger group',
    story: '“Patience,” says the old priest. “Four corners, and one breath to clear them.”',
    teaching: 'Three souls fuse at once, so leave a gap and fill it last. Four make level 2, five level 3 and six level 4.',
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
    title: 'Courage burns',
    story: 'Aramitama, the rough soul, cannot tell friend from foe.',
    teaching: 'Courage destroys every piece in its square. Choose a spirit to see its area first, and get the souls that you need out of the way.',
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
    title: 'Friendship lifts',
    story: 'Nigimitama, the gentle soul, would rather help than fight.',
    teaching: 'Friendship purifies 3×3 and harms nothing. Spirits beside it, of its own level or lower, gain a level.',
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
    title: 'Love provides',
    story: 'Only two flames are left in the village. You pray to Sakimitama, the soul of fortune.',
    teaching: 'Love purifies nothing, but spawns souls above and below it, and more at higher levels. The board tells you which kinds come next.',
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
    title: 'The crossroads',
    story: 'The aura has taken two roads. Kushimitama, the soul of wonder, sees along both.',
    teaching: 'Wisdom purifies a cross. At level 1 that is only its own cell, and each further level makes the arms a cell longer.',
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
    title: 'A wall of Wisdom',
    story: 'In the mountain pass the aura runs faster than you do.',
    teaching: 'Wisdom wards its cross, and the aura cannot enter a ward. Wall off the pass first. Then you have all the time you need.',
    interval: 1,
    picture: [
      '# . w . . . c',
      '# . . w c . w',
      '# . w . . . c',
    ],
    solution: 'g2 c2,trigger c2,e2 g2,g2 b2,trigger b2',
  },
  {
    title: 'Harmony',
    story: 'Four souls in balance make Naohi, the whole spirit. Few miko ever see it.',
    teaching: 'A cluster of exactly one of each soul fuses into Harmony (two of each for level 2). It purifies and wards a square, harms nothing and spawns souls. Make it twice.',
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
    title: 'The fifth level',
    story: 'The whole valley has fallen. Your fiercest spirit is not enough, unless it has friends.',
    teaching: 'Fusing stops at level 4. Raise Courage to level 5 with a level-4 Friendship, then carry it as far into the valley as you can.',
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
