// The middles of a grid's places, from its four corner places as a camera sees them.
import { times } from "../util.js";

export const CORNERS = 4;

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Twice the area, with a sign for the way round. @type {(a: Point, b: Point, c: Point) => number} */
const triangle = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** @type {(points: Point[], weights: number[]) => Point} */
function mean(points, weights) {
  const total = weights.reduce((sum, weight) => sum + weight);
  /** @param {"x" | "y"} axis */
  const along = (axis) => points.reduce((sum, point, index) => sum + point[axis] * weights[index], 0) / total;
  return { x: along("x"), y: along("y") };
}

/** Top left first, then clockwise, in whatever order they were tapped. @param {Point[]} corners */
function inOrder(corners) {
  const { x, y } = mean(corners, [1, 1, 1, 1]);
  /** @param {Point} corner */
  const angle = (corner) => Math.atan2(corner.y - y, corner.x - x);
  return [...corners].sort((a, b) => angle(a) - angle(b));
}

/** @param {Point[]} corners */
export function isWide(corners) {
  const [a, b, c, d] = inOrder(corners);
  return apart(a, b) + apart(d, c) >= apart(a, d) + apart(b, c);
}

/**
 * In perspective, so that the far rows crowd together. Null if the corners make no convex shape.
 * @param {Point[]} corners @param {GridSize} size
 */
export function gridBetween(corners, [rows, columns]) {
  const [a, b, c, d] = inOrder(corners);
  // Each corner weighs as much as the triangle that the other three make.
  const weights = [triangle(b, c, d), triangle(c, d, a), triangle(d, a, b), triangle(a, b, c)];
  if (Math.min(...weights) <= Math.max(...weights) / 4) return null;
  return times(rows * columns, (index) => {
    const [u, v] = [(index % columns) / (columns - 1), Math.floor(index / columns) / (rows - 1)];
    const shares = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v].map((share, k) => share * weights[k]);
    const { x, y } = mean([a, b, c, d], shares);
    return { x: Math.round(x), y: Math.round(y) };
  });
}
