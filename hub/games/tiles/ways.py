"""Ways through the tiles that have been seen: home if there is one, else to something new."""

import heapq
from collections import deque
from collections.abc import Iterator
from itertools import count, islice

from hub.games.tiles.maze import HOME, Maze, Walk, each
from hub.rules.trail import Phase

Way = tuple[int, ...]

# Any sure way wins, so the search leans towards the house rather than prove that it has the shortest.
EAGERNESS = 1.5
# The box's own grids stay far below these. They bound the wait on a 6x6 grid with a long easel.
MOST_WALKS_HOME, MOST_WALKS_OUT = 20_000, 2_000
# What a look at a new tile gains, in steps walked to reach it.
FOR_A_PICTURE = 1.0  # of the easel, crossed on the way: a lucky turn could end at the house
FOR_A_NEW_NEIGHBOUR = 0.4  # a right guess could go on to it
FOR_FLIP_TWO = 4.0  # two looks that need no name


def way_home(maze: Maze) -> Way | None:
    """The tiles to turn, in order, for a win that needs no luck."""
    order = count()
    queue: list[tuple[float, int, Walk, Way]] = [(0, 0, maze.start, ())]
    tried: set[Walk] = set()
    alike: set[Walk] = set()
    while queue and len(tried) < MOST_WALKS_HOME:
        _, _, walk, way = heapq.heappop(queue)
        for tile, after in maze.steps(walk):
            if after is HOME:
                return (*way, tile)
            if after in tried:
                continue
            tried.add(after)
            if outlook := maze.outlook(after):
                least, within_reach = outlook
                # Paths that leave the same tiles within reach have the same future.
                if (future := after._replace(up=within_reach)) not in alike:
                    alike.add(future)
                    heapq.heappush(queue, (len(way) + EAGERNESS * least, next(order), after, (*way, tile)))
    return None


def way_out(maze: Maze) -> Way | None:
    """Seen tiles, then the unseen one that is most worth a look."""
    looks = [
        (_worth(maze, walk, tile) - len(way), (*way, tile))
        for walk, way in _walks(maze)
        for tile in each(maze.legal(walk) & maze.unseen)
    ]
    return max(looks, key=lambda look: look[0])[1] if looks else None


def way_to(maze: Maze, goal: int) -> Way | None:
    """The shortest way to name one of these tiles."""
    for walk, way in _walks(maze):
        if walk.phase is not Phase.FREE and (tiles := maze.legal(walk) & goal):
            return (*way, next(each(tiles)))
    return None


def _walks(maze: Maze) -> Iterator[tuple[Walk, Way]]:
    """Shortest first, and one for each tile and state of the easel."""

    def all_walks() -> Iterator[tuple[Walk, Way]]:
        queue: deque[tuple[Walk, Way]] = deque([(maze.start, ())])
        tried = set()
        while queue:
            walk, way = queue.popleft()
            yield walk, way
            for tile, after in maze.steps(walk):
                if after is not HOME and (kind := after._replace(up=0)) not in tried:
                    tried.add(kind)
                    queue.append((after, (*way, tile)))

    return islice(all_walks(), MOST_WALKS_OUT)


def _worth(maze: Maze, walk: Walk, tile: int) -> float:
    onward = (maze.around(tile) & maze.unseen).bit_count()
    worth = FOR_A_NEW_NEIGHBOUR * onward - FOR_A_PICTURE * walk.missing.bit_count()
    if walk.phase is Phase.FREE:
        in_line = bool(tile & maze.around(walk.free or walk.end))
        worth += FOR_FLIP_TWO + in_line
    return worth
