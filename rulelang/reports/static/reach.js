// Divides a game's AST nodes by how often play reaches their statements.

// Each is a name, and a test of the games that reach a statement against all the games.
export const BANDS = [
  ["in every game", (games, all) => games === all],
  ["in most games", (games, all) => games < all && games >= all / 2],
  ["in under half", (games, all) => games > 0 && games < all / 2],
  ["never", (games) => games === 0],
];

// The nodes in each band, for one kind of games.
export function nodesByBand(game, kind) {
  const statements = game.files.flatMap((file) =>
    Object.entries(file.reached[kind]).map(([line, games]) => ({ games, nodes: file.nodes[line] })),
  );
  return BANDS.map(([, holds]) =>
    statements.filter(({ games }) => holds(games, game.uses[kind].games)).reduce((sum, { nodes }) => sum + nodes, 0),
  );
}

export const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

// The nodes of a part's statements that no game of a kind reaches.
export function unreachedNodes(game, part, kind) {
  return total(
    part.stretches.flatMap(([number, first, last]) => {
      const { reached, nodes } = game.files[number];
      return Object.entries(reached[kind]).map(([line, games]) => (line >= first && line <= last && !games ? nodes[line] : 0));
    }),
  );
}
