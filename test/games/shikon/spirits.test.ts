import { expect, test } from 'vitest';
import { beforeAndAfter, drawnGame, played, rows } from './boards.ts';

// prettier-ignore
test.each([
  ['Courage 1 purifies 3×3 and destroys souls and spirits in it', 'c3', `
      #  #  #  #  #  #   |  # # # # # #
      #  f  #  #  #  #   |  # . . . # #
      #  #  C1 #  w  #   |  # . . . w #
      #  #  #  H4 #  #   |  # . . . # #
      #  #  #  #  #  #   |  # # # # # #`],
  ['Courage 1 on an edge does not wrap round', 'd2', `
      #  #  #  #   |  # # . .
      #  #  #  C1  |  # # . .
      #  #  #  #   |  # # . .`],
  ['Courage 2 purifies 5×5', 'd4', `
      #  #  #  #  #  #  #  #   |  # # # # # # # #
      #  #  #  #  #  #  #  #   |  # . . . . . # #
      #  #  #  #  #  #  #  #   |  # . . . . . # #
      #  #  #  C2 #  #  #  #   |  # . . . . . # #
      #  #  #  #  #  #  #  #   |  # . . . . . # #
      #  #  #  #  #  c  c  #   |  # . . . . . c #
      #  #  #  #  #  #  #  #   |  # # # # # # # #`],
  ['Courage 3 purifies 7×7, clipped at two edges', 'c2', `
      #  #  #  #  #  #  #   |  . . . . . . #
      #  #  C3 #  #  #  #   |  . . . . . . #
      #  #  #  #  #  #  #   |  . . . . . . #
      #  #  #  #  #  #  #   |  . . . . . . #
      #  #  #  #  #  #  #   |  . . . . . . #
      #  #  #  #  #  #  #   |  # # # # # # #`],
  ['Courage 4 from a corner', 'g6', `
      #  #  #  #  #  #  #   |  # # # # # # #
      #  #  #  #  #  #  #   |  # # . . . . .
      #  #  #  #  #  #  #   |  # # . . . . .
      #  #  #  #  #  #  #   |  # # . . . . .
      #  #  #  #  #  #  #   |  # # . . . . .
      #  #  #  #  #  #  C4  |  # # . . . . .`],
  ['Courage 5 from a corner', 'a1', `
      C5 #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  . . . . . . # #
      #  #  #  #  #  #  #  #   |  # # # # # # # #`],
  ['Friendship 1 purifies 3×3, spares souls and raises level 1 alone', 'c3', `
      #  #  #  #  #  #   |  #  #  #  #  #  #
      #  C1 C2 w  #  #   |  #  C2 C2 w  #  #
      #  #  F1 #  L1 #   |  #  .  .  .  L1 #
      #  H1 #  #  #  #   |  #  H2 .  .  #  #
      #  #  #  #  #  #   |  #  #  #  #  #  #`],
  ['Friendship 2 raises levels 1 and 2, on an edge', 'c1', `
      #  W1 F2 L2 #   |  #  W2 .  L3 #
      #  #  C3 #  #   |  #  .  C3 .  #
      #  #  #  #  #   |  #  #  #  #  #`],
  ['Friendship 3 raises up to level 3, in a corner', 'd3', `
      #  #  #  #   |  #  #  #  #
      #  #  C4 H3  |  #  #  C4 H4
      #  #  F3 F3  |  #  #  F4 .`],
  ['Friendship 4 makes level 5, except of Friendship and Harmony', 'b2', `
      C4 L4 W4 #  #   |  C5 L5 W5 #  #
      #  F4 #  #  #   |  .  .  .  #  #
      F4 H4 C5 #  #   |  F4 H4 C5 #  #`],
  ['Love 1 spawns above and below, and purifies nothing', 'b3', `
      .  .  .  .   |  . . . .
      .  .  .  .   |  . c . .
      .  L1 #  .   |  . . # .
      .  .  .  .   |  . f . .
      .  .  .  .   |  . . . .`],
  ['Love 2 also spawns left and right', 'c3', `
      .  .  .  .  .  #   |  . . . . . #
      .  .  .  .  .  .   |  . . c . . .
      .  .  L2 .  .  .   |  . l . w . .
      .  .  .  .  .  .   |  . . f . . .
      .  .  .  .  .  .   |  . . . . . .`],
  ['Love 3 also spawns two above and two below', 'c3', `
      .  .  .  .  .  #   |  . . c . . #
      .  .  .  .  .  .   |  . . c . . .
      .  .  L3 .  .  .   |  . l . w . .
      .  .  .  .  .  .   |  . . f . . .
      .  .  .  .  .  .   |  . . f . . .`],
  ['Love 4 also spawns two left and two right', 'c3', `
      .  .  .  .  .  #   |  . . c . . #
      .  .  .  .  .  .   |  . . c . . .
      .  .  L4 .  .  .   |  l l . w w .
      .  .  .  .  .  .   |  . . f . . .
      .  .  .  .  .  .   |  . . f . . .`],
  ['Love 5 also leaves a level-1 spirit', 'c3', `
      .  .  .  .  .  #   |  .  .  c  .  .  #
      .  .  .  .  .  .   |  .  .  c  .  .  .
      .  .  L5 .  .  .   |  l  l  C1 w  w  .
      .  .  .  .  .  .   |  .  .  f  .  .  .
      .  .  .  .  .  .   |  .  .  f  .  .  .`],
  ['Love in a corner spawns only on the board', 'a1', `
      L4 .  .  .   |  . f w .
      .  .  .  .   |  c . . .
      .  .  .  #   |  l . . #`],
  ['Love on an edge skips a taken cell, and loses a soul spawned on taint', 'd2', `
      .  .  .  w   |  . . . w
      .  .  .  L2  |  . . f .
      .  .  .  #   |  . . . #`],
  ['Wisdom 1 wards its own cell', 'b2', `
      #  #  #  #   |  #  #  #  #
      #  W1 #  #   |  #  .+ #  #
      #  #  #  #   |  #  #  #  #`],
  ['Wisdom 2 wards a cross and leaves its pieces be', 'c3', `
      #  #  #  #  #  #   |  #   #   #   #   #   #
      #  #  C1 #  #  #   |  #   #   C1+ #   #   #
      #  c  W2 #  #  #   |  #   c+  .+  .+  #   #
      #  #  #  #  #  #   |  #   #   .+  #   #   #
      #  #  #  #  #  #   |  #   #   #   #   #   #`],
  ['Wisdom 3 has arms of two', 'd4', `
      #  #  #  #  #  #  #  #   |  #  #  #  #  #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  W3 #  #  #  #   |  #  .+ .+ .+ .+ .+ #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  #  #  #  #  #`],
  ['Wisdom 4 has arms of three, on an edge', 'd1', `
      #  #  #  W4 #  #  #  #   |  .+ .+ .+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  .+ #  #  #  #
      #  #  #  #  #  #  #  #   |  #  #  #  #  #  #  #  #`],
  ['Wisdom 5 has arms of four, in a corner', 'a6', `
      #  #  #  #  #  #  #   |  #  #  #  #  #  #  #
      #  #  #  #  #  #  #   |  .+ #  #  #  #  #  #
      #  #  #  #  #  #  #   |  .+ #  #  #  #  #  #
      #  #  #  #  #  #  #   |  .+ #  #  #  #  #  #
      #  #  #  #  #  #  #   |  .+ #  #  #  #  #  #
      W5 #  #  #  #  #  #   |  .+ .+ .+ .+ .+ #  #`],
  ['Harmony 1 wards 3×3, spares souls, raises a spirit of any level and spawns two', 'c3', `
      #  #  #  #  #  #   |  #   #   #   #   #   #
      #  w  #  C4 #  #   |  #   w+  c+  C5+ #   #
      #  #  H1 #  C1 #   |  #   .+  .+  .+  C1  #
      #  #  #  L2 #  #   |  #   .+  f+  L3+ #   #
      #  #  #  #  #  #   |  #   #   #   #   #   #`],
  ['Harmony 2 wards 5×5, spawns four and keeps to the caps', 'd4', `
      #  #  #  #  #  #  #  #   |  #   #   #   #   #   #   #   #
      #  F4 H4 W5 H3 #  #  #   |  #   F4+ H4+ W5+ H4+ .+  #   #
      #  #  #  #  #  #  #  #   |  #   .+  .+  c+  .+  .+  #   #
      #  #  #  H2 #  #  #  #   |  #   .+  l+  .+  w+  .+  #   #
      #  #  #  #  #  #  #  #   |  #   .+  .+  f+  .+  .+  #   #
      #  #  #  #  #  #  #  #   |  #   .+  .+  .+  .+  .+  #   #
      #  #  #  #  #  #  #  #   |  #   #   #   #   #   #   #   #`],
  ['Harmony 3 wards 7×7 and spawns six, at an edge', 'b3', `
      #  #  #  #  #  #  #   |  .+ c+ .+ .+ .+ #  #
      #  #  #  #  #  #  #   |  .+ c+ .+ .+ .+ #  #
      #  H3 #  #  #  #  #   |  l+ .+ w+ .+ .+ #  #
      #  #  #  #  #  #  #   |  .+ f+ .+ .+ .+ #  #
      #  #  #  #  #  #  #   |  .+ f+ .+ .+ .+ #  #
      #  #  #  #  #  #  #   |  .+ .+ .+ .+ .+ #  #`],
  ['Harmony 4 wards 9×9 and spawns eight', 'c3', `
      #  #  #  #  #  #  #  #   |  .+ .+ c+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  .+ .+ c+ .+ .+ .+ .+ #
      #  #  H4 #  #  #  #  #   |  l+ l+ .+ w+ w+ .+ .+ #
      #  #  #  #  #  #  #  #   |  .+ .+ f+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  .+ .+ f+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  .+ .+ .+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  .+ .+ .+ .+ .+ .+ .+ #
      #  #  #  #  #  #  #  #   |  #  #  #  #  #  #  #  #`],
  ['Harmony 1 in a corner', 'd1', `
      #  #  #  H1  |  #  #  .+ .+
      #  #  #  #   |  #  #  .+ c+
      #  #  #  #   |  #  #  #  #`],
  ['Courage leaves wards standing', 'b1', `
      c+ C1 # #  |  .+ . . #
      .+ #  # #  |  .+ . . #`],
])('%s', (_, centre, pictures) => {
  const [before, after] = beforeAndAfter(pictures);

  const state = played(drawnGame(before), `trigger ${centre}`);

  expect(state.picture).toEqual(rows(after));
  expect(state.moves).toBe(0);
});
