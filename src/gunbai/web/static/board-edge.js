// Where the markers for tokens out of view go. Points are in pixels from the middle of the view.

const MARKER = 44;

function spotsRound(across, down) {
  const [xs, ys] = [across, down].map((half) => {
    const gaps = Math.max(1, Math.floor((2 * half) / MARKER) - 1);
    return Array.from({ length: gaps + 1 }, (_, n) => (half - MARKER / 2) * ((2 * n) / gaps - 1));
  });
  return xs.flatMap((x, n) => (n % (xs.length - 1) ? [ys[0], ys.at(-1)] : ys).map((y) => ({ x, y })));
}

/** Those out of view, each with a `spot` of its own. They keep their order round the edge, and cover nobody in view. */
export function atTheEdge(points, across, down) {
  const inView = ({ x, y }) => Math.abs(x) < across && Math.abs(y) < down;
  const isFree = (spot) => points.filter(inView).every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) >= MARKER);
  const spots = spotsRound(across, down).filter(isFree);
  const hidden = points.filter((one) => !inView(one)).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y)).slice(0, spots.length);
  // Angles are from the nearest, so that the ring is cut on the far side.
  const [first] = hidden;
  if (!first) return [];
  const angle = ({ x, y }) => Math.atan2(first.x * y - first.y * x, first.x * x + first.y * y);
  for (const ring of [spots, hidden]) ring.sort((a, b) => angle(a) - angle(b));
  // Each is half way between being pushed on by those before it and pushed back by those after.
  const shifts = hidden.map((one, n) => {
    const errors = spots.map((spot) => Math.abs(angle(spot) - angle(one)));
    return errors.indexOf(Math.min(...errors)) - n;
  });
  return hidden.map((one, n) => {
    const shift = (Math.max(...shifts.slice(0, n + 1)) + Math.min(...shifts.slice(n))) >> 1;
    return { ...one, spot: spots[n + Math.max(0, Math.min(shift, spots.length - hidden.length))] };
  });
}
