// The middles of a grid of tiles, from its four corner tiles as a camera sees them.

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Top left first, then clockwise, in whatever order they were tapped. */
function inOrder(corners) {
  const [x, y] = ["x", "y"].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  const angle = (corner) => Math.atan2(corner.y - y, corner.x - x);
  return [...corners].sort((a, b) => angle(a) - angle(b));
}

/** Four rows of five, unless the photo shows them on their side. */
export function likelySize(corners) {
  const [a, b, c, d] = inOrder(corners);
  return apart(a, b) + apart(d, c) >= apart(a, d) + apart(b, c) ? [4, 5] : [5, 4];
}

/** In perspective, so that the far rows crowd together. Null if the corners make no convex shape. */
export function gridBetween(corners, [rows, columns]) {
  const [a, b, c, d] = inOrder(corners);
  const cross = (p, q) => p.x * q.y - p.y * q.x;
  const from = (p, q) => ({ x: q.x - p.x, y: q.y - p.y });
  // Each corner weighs as much as the triangle that the other three make.
  const weights = [[b, c, d], [c, d, a], [d, a, b], [a, b, c]].map(([p, q, r]) => cross(from(p, q), from(p, r)));
  if (Math.min(...weights) <= Math.max(...weights) / 4) return null;
  return Array.from({ length: rows * columns }, (_, index) => {
    const [u, v] = [(index % columns) / (columns - 1), Math.floor(index / columns) / (rows - 1)];
    const shares = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v].map((share, k) => share * weights[k]);
    const total = shares.reduce((sum, share) => sum + share);
    const along = (axis) => Math.round([a, b, c, d].reduce((sum, p, k) => sum + p[axis] * shares[k], 0) / total);
    return { x: along("x"), y: along("y") };
  });
}
