// Works out what happened on a board, by comparing two pictures of it.

const cellKey = (part) => `${part.x} ${part.y}`;
const sortKey = (piece) => JSON.stringify([piece.name, piece.owner]);
const idKey = (piece) => (piece.id === undefined ? null : JSON.stringify([piece.called, piece.id]));

// The keys that tell which piece became which, surest first. Two players may number their pieces alike.
const MATCHES = [
  { key: (piece) => idKey(piece) && `${idKey(piece)} ${piece.owner}` },
  { key: idKey, alone: true },
  { key: (piece) => !idKey(piece) && `${sortKey(piece)} ${cellKey(piece)}` },
  { key: (piece) => !idKey(piece) && sortKey(piece), alone: true },
];

function grouped(pieces, key) {
  const groups = new Map();
  for (const piece of pieces) {
    const its = key(piece);
    if (its && !groups.has(its)) groups.set(its, []);
    if (its) groups.get(its).push(piece);
  }
  return groups;
}

// `earlier` gives a piece's former self. `gone` are the pieces that have left, and `taken` the tiles with a new owner.
export function changesOf(before, after) {
  const earlier = new Map();
  const gone = new Set(before.pieces);
  for (const { key, alone } of MATCHES) {
    const olds = grouped(gone, key);
    const unmatched = after.pieces.filter((piece) => !earlier.has(piece));
    for (const [shared, news] of grouped(unmatched, key)) {
      const candidates = olds.get(shared) ?? [];
      if (alone && (news.length > 1 || candidates.length > 1)) continue;
      for (const [at, old] of candidates.slice(0, news.length).entries()) {
        earlier.set(news[at], old);
        gone.delete(old);
      }
    }
  }
  const owners = new Set(before.tiles.map((tile) => `${cellKey(tile)} ${tile.owner}`));
  return {
    earlier,
    gone: [...gone],
    arrived: after.pieces.filter((piece) => !earlier.has(piece)),
    moved: after.pieces.filter((piece) => earlier.has(piece) && cellKey(earlier.get(piece)) !== cellKey(piece)),
    taken: after.tiles.filter((tile) => tile.owner !== undefined && !owners.has(`${cellKey(tile)} ${tile.owner}`)),
  };
}
