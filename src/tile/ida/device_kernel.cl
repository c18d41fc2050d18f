/* Sliding tiles for device/subtrees.cl: LOOKUPS partitions into at most GROUPS groups of at most
 * TILES, on a board of WIDTH columns and CELLS cells. device_kernel.c makes what this reads.
 *
 * A node has no board. It keeps each group's cells as its table sees them, with their order, and for
 * each cell the number of its tile's group, one bit in each of PLANES words. */

#define MOVES 15u /* in an automaton's state, below the blank's cell and the state's number */
#define BLANK_SHIFT 4
#define BLANK_MASK (63u << BLANK_SHIFT)
#define STATE_SHIFT 10

/* A frame is the parent's automaton state. In place of the blank's cell it has the move, and above
 * that a bit for each look-up whose estimate rose. */
#define ROSE_SHIFT (BLANK_SHIFT + 2)

#define DEPTH_BITS 10
#define HALF 13

#define EACH(i, count) _Pragma("unroll") for (uint i = 0; i < (count); i++)

typedef uint Frame;

typedef struct {
    uint fsm;
    int estimates[LOOKUPS];
    uint planes[LOOKUPS][PLANES];
    uint cells[LOOKUPS][GROUPS];
    uint orders[LOOKUPS][GROUPS]; /* three bits a label, above the distance modulo 4 */
} State;

/* A PackedPath. */
typedef struct {
    ulong low, high;
} Path;

/* Offsets are into the tables. */
typedef struct {
    ulong bits, sets;
    uint row_bytes, tiles;
    uchar turned[32];
} Group;

typedef struct {
    ulong automaton;
    Group groups[2][8];
} Layout;

/* What a move does to one look-up. */
typedef struct {
    uint group, cells, order;
    uint blank; /* as the group's table sees it */
} Change;

/* ---- Paths ---- */

FUNCTION uint path_depth(Path path) {
    return (uint)path.low & ((1u << DEPTH_BITS) - 1);
}

FUNCTION uint frame_move(Frame frame) {
    return frame >> BLANK_SHIFT & 3;
}

FUNCTION Path path_add(Path path, Frame frame) {
    uint bit = DEPTH_BITS + 2 * path_depth(path);
    ulong move = (ulong)frame_move(frame) << (bit & 63);
    path.low += 1 + (bit / 64 == 0 ? move : 0);
    path.high += bit / 64 == 1 ? move : 0;
    return path;
}

FUNCTION Path path_drop(Path path) {
    path.low--;
    uint bit = DEPTH_BITS + 2 * path_depth(path);
    ulong move = (ulong)3 << (bit & 63);
    if (bit / 64 == 0) path.low &= ~move;
    if (bit / 64 == 1) path.high &= ~move;
    return path;
}

/* ---- Look-ups ---- */

/* Left, right, down or up. */
FUNCTION int offset_of(uint move) {
    return move == 0 ? -1 : move == 1 ? 1 : move == 2 ? WIDTH : -WIDTH;
}

/* The tile at `cell` slides to `blank`. Groups are picked by comparing, since an array that is
 * indexed by a variable would leave the registers. */
FUNCTION Change slide(const State *state, uint v, uint blank, uint cell,
                      GLOBAL const Layout *RESTRICT layout) {
    Change change;
    change.group = 0;
    EACH(p, PLANES) change.group |= (state->planes[v][p] >> cell & 1) << p;
    uint cells = 0, order = 0;
    EACH(g, GROUPS) {
        cells = change.group == g ? state->cells[v][g] : cells;
        order = change.group == g ? state->orders[v][g] : order;
    }
    uint from = layout->groups[v][change.group].turned[cell];
    uint to = layout->groups[v][change.group].turned[blank];
    uint rest = cells ^ 1u << from;

    uint shift = 2 + 3 * popcount(rest & ((1u << from) - 1));
    uint label = order >> shift & 7;
    uint below = (1u << shift) - 1;
    order = (order & below) | (order >> 3 & ~below);
    shift = 2 + 3 * popcount(rest & ((1u << to) - 1));
    below = (1u << shift) - 1;
    change.order = (order & below) | label << shift | (order & ~below) << 3;
    change.cells = rest | 1u << to;
    change.blank = from;
    return change;
}

/* As order_rank. A smaller group's order goes on with the labels that it lacks, which add nothing. */
FUNCTION uint rank_of(uint order, uint tiles) {
    uint smaller_unused = 076543210;
    uint rank = 0;
    EACH(place, TILES - 1) {
        uint shift = 3 * (order >> (2 + 3 * place) & 7);
        rank = rank * (place < tiles ? tiles - place : 1) + (smaller_unused >> shift & 7);
        smaller_unused -= 0111111110u << shift;
    }
    return rank;
}

/* A set of cells has its first cohort, and three bits of each cell's region in the other words. */
FUNCTION uint cohort_of(Change change, GLOBAL const uchar *RESTRICT sets) {
#if CELLS <= 16
    uint4 set = ((GLOBAL const uint4 *)sets)[change.cells];
#else
    GLOBAL const uint *halves = (GLOBAL const uint *)sets;
    uint number = halves[change.cells % (1u << HALF)] + halves[(1u << HALF) + (change.cells >> HALF)];
    uint4 set = ((GLOBAL const uint4 *)(halves + (2u << HALF)))[number];
#endif
    return set.x + (set.y >> change.blank & 1) + 2 * (set.z >> change.blank & 1) +
           4 * (set.w >> change.blank & 1);
}

/* Whether the group's distance rises, as distance_change has it. */
FUNCTION uint rises(Change change, GLOBAL const Group *RESTRICT group,
                    GLOBAL const uchar *RESTRICT tables) {
    uint cohort = cohort_of(change, tables + group->sets);
    ulong row = group->bits + (ulong)rank_of(change.order, group->tiles) * group->row_bytes;
    uint bit = tables[row + cohort / 8] >> cohort % 8;
    return ~((change.order + 1) >> 1 ^ bit) & 1;
}

FUNCTION void apply(State *state, uint v, Change change, uint both_cells, uint rose) {
    uint order = (change.order & ~3u) | ((change.order + 2 * rose - 1) & 3);
    EACH(g, GROUPS) {
        state->cells[v][g] = change.group == g ? change.cells : state->cells[v][g];
        state->orders[v][g] = change.group == g ? order : state->orders[v][g];
    }
    EACH(p, PLANES) state->planes[v][p] ^= change.group >> p & 1 ? both_cells : 0;
    state->estimates[v] += 2 * (int)rose - 1;
}

/* ---- Moves ---- */

FUNCTION bool has_moves(const State *state) {
    return (state->fsm & MOVES) != 0;
}

FUNCTION bool frame_has_moves(Frame frame) {
    return (frame & MOVES) != 0;
}

FUNCTION void drop_moves(State *state) {
    state->fsm = 0;
}

FUNCTION bool is_goal(const State *state) {
    return state->estimates[0] == 0;
}

FUNCTION uint next_nodes(const State *state) {
    return 1;
}

/* A later look-up is read only for a child that survives the earlier. */
FUNCTION bool advance(State *state, int left, Frame *frame, GLOBAL const Layout *RESTRICT layout,
                      GLOBAL const uchar *RESTRICT tables) {
    uint fsm = state->fsm;
    uint move = 31 - clz(fsm & (0u - fsm));
    uint blank = (fsm & BLANK_MASK) >> BLANK_SHIFT;
    uint cell = blank + offset_of(move);
    state->fsm = fsm &= fsm - 1;

    Change changes[LOOKUPS];
    uint rose = 0;
    EACH(v, LOOKUPS) {
        changes[v] = slide(state, v, blank, cell, layout);
        uint up = rises(changes[v], &layout->groups[v][changes[v].group], tables);
        if (state->estimates[v] + 2 * (int)up - 1 >= left) return false;
        rose |= up << v;
    }
    EACH(v, LOOKUPS) apply(state, v, changes[v], 1u << blank | 1u << cell, rose >> v & 1);
    *frame = (fsm & ~BLANK_MASK) | move << BLANK_SHIFT | rose << ROSE_SHIFT;
    state->fsm = ((GLOBAL const uint *)(tables + layout->automaton))[(fsm >> STATE_SHIFT) * 4 + move];
    return true;
}

FUNCTION void retreat(State *state, Frame frame, GLOBAL const Layout *RESTRICT layout) {
    uint blank = (state->fsm & BLANK_MASK) >> BLANK_SHIFT;
    uint cell = blank - offset_of(frame_move(frame));
    EACH(v, LOOKUPS) {
        apply(state, v, slide(state, v, blank, cell, layout), 1u << blank | 1u << cell,
              ~frame >> (ROSE_SHIFT + v) & 1);
    }
    state->fsm = (frame & ~BLANK_MASK) | cell << BLANK_SHIFT;
}
