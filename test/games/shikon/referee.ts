// The rules of docs/shikon.md written a second time, sharing nothing with the engine. A solution
// that wins here does not rest on the generator's own proof.

const SOULS = 'cflw';
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** Plays a line on a drawn board. Throws on an illegal step, and says whether no taint is left. */
export function wins({ opening, laws }, line) {
  const cells = opening.flatMap((row, y) =>
    row.split(' ').map((sign, x) => {
      const [piece, ward] = sign.split('+');
      return {
        x,
        y,
        tainted: sign === '#',
        piece: /\w/.test(piece) ? piece : '',
        ward: ward === undefined ? 0 : Number(ward) || Infinity,
      };
    }),
  );
  const cellAt = (x, y) => cells.find((cell) => cell.x === x && cell.y === y);
  const named = (name) => cellAt(name.charCodeAt(0) - 97, name[1] - 1);
  const around = ({ x, y }) => SIDES.flatMap(([dx, dy]) => cellAt(x + dx, y + dy) ?? []);
  let [moves, drawn] = [0, 0];
  const draw = () => SOULS[laws.fortune[drawn++ % laws.fortune.length] - 1];

  function group(start, joins) {
    const found = new Set([start]);
    for (const cell of found)
      for (const next of around(cell)) if (joins(next.piece)) found.add(next);
    return [...found];
  }

  function fuse(cell) {
    const cluster = group(cell, (piece) => piece.length === 1);
    const counts = new Set(
      [...SOULS].map((soul) => cluster.filter(({ piece }) => piece === soul).length),
    );
    const kin = group(cell, (piece) => piece === cell.piece);
    const [used, kind, level] =
      counts.size === 1
        ? [cluster, 'H', cluster.length / 4]
        : [kin, cell.piece.toUpperCase(), kin.length - 2];
    if (level < 1) return;
    for (const each of used) each.piece = '';
    cell.piece = kind + Math.min(4, level);
  }

  function move(from, to) {
    if (!from.piece || to.piece || to.tainted) throw new Error('An illegal move');
    [to.piece, from.piece] = [from.piece, ''];
    if (to.piece.length === 1) fuse(to);
    if (++moves % laws.interval !== 0) return;
    const falling = cells.filter(
      (cell) => cell.ward === 0 && around(cell).some(({ tainted }) => tainted),
    );
    for (const cell of cells) cell.ward = Math.max(0, cell.ward - 1);
    for (const cell of falling) Object.assign(cell, { tainted: true, piece: '' });
  }

  function trigger(centre) {
    if (centre.piece.length !== 2) throw new Error('No spirit to trigger');
    const [kind, level] = [centre.piece[0], Number(centre.piece[1])];
    centre.piece = '';
    for (const cell of cells) {
      const [dx, dy] = [Math.abs(cell.x - centre.x), Math.abs(cell.y - centre.y)];
      const reach = { C: level, H: level, F: 1, W: dx * dy === 0 ? level - 1 : -1, L: -1 }[kind];
      if (Math.max(dx, dy) > reach) continue;
      cell.tainted = false;
      if (kind === 'C') cell.piece = '';
      if ('WH'.includes(kind)) cell.ward = Math.max(cell.ward, laws.fading ? level : Infinity);
      const [other, height] = [cell.piece[0], Number(cell.piece[1])];
      const raises = kind === 'H' || (kind === 'F' && height <= level);
      if (raises && height < ('FH'.includes(other) ? 4 : 5)) cell.piece = other + (height + 1);
    }
    const cradle = [1, 2].flatMap((far) =>
      SIDES.map(([dx, dy]) => cellAt(centre.x + dx * far, centre.y + dy * far)),
    );
    for (const cell of 'LH'.includes(kind) ? cradle.slice(0, 2 * level) : []) {
      const soul = cell && !cell.piece && draw();
      if (soul && !cell.tainted) cell.piece = soul;
    }
    if (kind === 'L' && level === 5) centre.piece = `${draw().toUpperCase()}1`;
  }

  for (const [first, last] of line.split(',').map((step) => step.split(' '))) {
    if (first === 'trigger') trigger(named(last));
    else move(named(first), named(last));
  }
  return cells.every(({ tainted }) => !tainted);
}
