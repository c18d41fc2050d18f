/* Rubik's cube for device/subtrees.cl. It makes the look-ups of ida_kernel.h, one at a time, and
 * device_kernel.c makes what it reads. The words are those of h48.h and ida_node.h.
 *
 * A node's *own* side is the one that it moves. Its work is a set of *steps*, four for each face:
 * the look-up of the other side, and then the three moves. They are taken from the highest, so D, L
 * and B have been looked up before the children of U, R and F need to know what came of that. */

#define EACH(i, count) _Pragma("unroll") for (uint i = 0; i < (count); i++)

#define HALF_TURN 1u
#define OTHER_SIDE 3u
#define QUARTER_STEPS 13u /* of one face: the look-up, and the two moves that it decides */

/* A Frame's work: the steps, the other side's value after the face in hand, and which side is own.
 */
#define STEPS 0xffffffu
#define FACE_VALUE_SHIFT 24
#define SIDE_SHIFT 28

/* What is known of a side: the faces of its Starts, and above them its value. */
#define FACES 63u
#define HALVES_SHIFT 6
#define STARTS 0xfffu
#define VALUE_SHIFT 12

#define ORIENTATION_SHIFT 4
#define FLIPPED 16u
#define PIECE_MASK 15u
#define EDGE_BITS 5
#define CORNER_BITS 8
#define SOLVED_EDGES 0x5a928398a418820ul
#define SOLVED_CORNERS 0x0706050403020100ul

#define CODE_BITS 6
#define COUNT_BITS 4
#define HALF_PATH 10
#define LAST_SIDE 32

/* A field for each slot, as a Cube's byte. */
typedef struct {
    ulong edges, corners;
} Side;

/* On the stack, its highest step is the move that was made. */
typedef struct {
    uint work;
    ushort own, other;
} Frame;

typedef struct {
    Side own, other;
    Frame frame;
} State;

/* Each half has the number of its moves, and above that their codes as in a CubeNode. */
typedef struct {
    ulong first, second;
} Path;

/* A byte for each of four pieces: the slot that it leaves, the one that it takes, and a corner's
 * twist. */
typedef struct {
    uint edges, corners;
} Move;

typedef struct {
    ulong slots;  /* four bits each */
    ulong slices; /* a bit for each piece that becomes one of E; from bit 16, one of M */
} Symmetry;

/* The first five are offsets into the tables. */
typedef struct {
    ulong entries, near, classes, first_rows, m_ranks;
    uint cosets_a_class, density, base, near_bits;
    Move moves[18];
    Symmetry symmetries[48];
} Layout;

/* ---- Moves ---- */

FUNCTION uint field_of(ulong fields, uint bits, uint slot) {
    return (uint)(fields >> bits * slot) & ((1u << bits) - 1);
}

FUNCTION ulong with_field(ulong fields, uint bits, uint slot, uint value) {
    return (fields & ~((ulong)((1u << bits) - 1) << bits * slot)) | (ulong)value << bits * slot;
}

/* Where one side gets a piece in a slot, the other gets that slot's piece in the piece's slot. */
FUNCTION void turn(State *state, uint face, uint kind, GLOBAL const Layout *RESTRICT layout) {
    const Side before = state->own;
    const Move move = layout->moves[3 * face + kind];
    const uint flip = kind == HALF_TURN ? 0 : FLIPPED;
    EACH(i, 4) {
        uint to = move.edges >> (8 * i + 4) & 15;
        uint edge = field_of(before.edges, EDGE_BITS, move.edges >> 8 * i & 15) ^ flip;
        state->own.edges = with_field(state->own.edges, EDGE_BITS, to, edge);
        state->other.edges =
            with_field(state->other.edges, EDGE_BITS, edge & PIECE_MASK, to | (edge & FLIPPED));
    }
    EACH(i, 4) {
        uint to = move.corners >> (8 * i + 3) & 7;
        uint corner = field_of(before.corners, CORNER_BITS, move.corners >> 8 * i & 7);
        uint piece = corner & PIECE_MASK;
        uint twist = (corner >> ORIENTATION_SHIFT) + (move.corners >> (8 * i + 6) & 3);
        twist = twist < 3 ? twist : twist - 3;
        state->own.corners =
            with_field(state->own.corners, CORNER_BITS, to, piece | twist << ORIENTATION_SHIFT);
        state->other.corners = with_field(state->other.corners, CORNER_BITS, piece,
                                          to | (twist ? 3 - twist : 0) << ORIENTATION_SHIFT);
    }
}

FUNCTION void swap_sides(State *state) {
    Side side = state->own;
    state->own = state->other;
    state->other = side;
}

/* ---- Look-ups ---- */

FUNCTION uint corner_code(ulong corners) {
    ulong twists = corners >> ORIENTATION_SHIFT & 0x0003030303030303ul;
    twists = (twists + 3 * (twists >> 8)) & 0x00ff00ff00ff00fful;
    ulong tetrads = (corners ^ corners >> 2) & 0x0001010101010101ul;
    return (uint)(tetrads * 0x0102040810204080ul >> 56) * 2187 +
           (uint)(twists * 0x00010009005102d9ul >> 48);
}

FUNCTION ulong coset_of(Side side, GLOBAL const Layout *RESTRICT layout,
                        GLOBAL const uchar *RESTRICT tables) {
    uint corners = ((GLOBAL const uint *)(tables + layout->classes))[corner_code(side.corners)];
    const Symmetry symmetry = layout->symmetries[corners >> 16];
    uint slices = 0, flipped = 0;
    EACH(slot, 12) {
        uint edge = field_of(side.edges, EDGE_BITS, field_of(symmetry.slots, 4, slot));
        slices |= ((uint)symmetry.slices >> (edge & PIECE_MASK) & 0x10001) << slot;
        flipped |= edge >> ORIENTATION_SHIFT << slot;
    }
    uint e = slices & 0xfff, m = slices >> 16;
    uint row = ((GLOBAL const ushort *)(tables + layout->first_rows))[e];
    EACH(i, 4) {
        uint below = (e & (0u - e)) - 1;
        m = (m & below) | (m >> 1 & ~below);
        e = (e & (e - 1)) >> 1;
    }
    row += tables[layout->m_ranks + m];
    return (ulong)(corners & 0xffff) * layout->cosets_a_class + (row << 11 | (flipped & 0x7ff));
}

/* As prune_table_value. */
FUNCTION int value_of(Side side, GLOBAL const Layout *RESTRICT layout,
                      GLOBAL const uchar *RESTRICT tables) {
    ulong coset = coset_of(side, layout, tables);
    ulong entry = coset * layout->density >> 16;
    uint excess = tables[layout->entries + entry / 4] >> 2 * ((uint)entry % 4) & 3;
    if (excess) return (int)(layout->base + excess);
    uint hash = (uint)((coset ^ coset >> 19) * 0x9e3779b97f4a7c15ul >> (64 - layout->near_bits));
    return tables[layout->near + hash / 2] >> 4 * (hash % 2) & 15;
}

/* ---- Steps ---- */

FUNCTION uint step_of(Frame frame) {
    return 31 - clz(frame.work & STEPS);
}

FUNCTION bool has_moves(const State *state) {
    return (state->frame.work & STEPS) != 0;
}

FUNCTION bool frame_has_moves(Frame frame) {
    return popcount(frame.work & STEPS) > 1;
}

FUNCTION void drop_moves(State *state) {
    state->frame.work = 0;
}

FUNCTION bool is_goal(const State *state) {
    return state->own.edges == SOLVED_EDGES && state->own.corners == SOLVED_CORNERS;
}

/* Both quarter turns count with the look-up that decides them. */
FUNCTION uint next_nodes(const State *state) {
    uint kind = step_of(state->frame) % 4;
    return kind == OTHER_SIDE ? 2 : kind == HALF_TURN;
}

/* Bit f goes to bit 4 * f. */
FUNCTION uint spread(uint faces) {
    faces = (faces | faces << 9) & 0x7007;
    return (faces | faces << 3 | faces << 6) & 0x111111;
}

FUNCTION uint steps_of(uint known) {
    return spread(known & FACES) * QUARTER_STEPS |
           spread(known >> HALVES_SHIFT & FACES) << HALF_TURN;
}

/* As make_child, and the choice of a side in take_batch. `left` is the child's. */
FUNCTION void open_child(State *state, uint face, uint kind, int value, int left) {
    const Frame parent = state->frame;
    int inherited = (parent.own >> VALUE_SHIFT) - 1;
    int other_value = kind == HALF_TURN ? parent.other >> VALUE_SHIFT
                                        : (int)(parent.work >> FACE_VALUE_SHIFT & 15);
    uint both = 1 | 1 << HALVES_SHIFT;
    uint after = FACES & ~(1u << face | 1u << face >> 3), opposite = FACES & 8u << face;
    uint own = after * both & (parent.own | ~(opposite * both)) &
               (other_value < left ? STARTS : FACES);
    uint other = parent.other & (value < left ? STARTS : FACES);

    uint side = parent.work >> SIDE_SHIFT;
    bool swaps = popcount(other) < popcount(own) + side;
    own |= (uint)(value > inherited ? value : inherited) << VALUE_SHIFT;
    other |= (uint)other_value << VALUE_SHIFT;
    if (swaps) swap_sides(state);
    state->frame.own = (ushort)(swaps ? other : own);
    state->frame.other = (ushort)(swaps ? own : other);
    state->frame.work = (left ? steps_of(state->frame.own) : 0) | (side ^ swaps) << SIDE_SHIFT;
}

/* Every kind of step shares the one move and the one look-up, so a warp doesn't part over them. A
 * face that fails leaves the side's Starts, which thereby say what has passed. */
FUNCTION bool advance(State *state, int left, Frame *frame, GLOBAL const Layout *RESTRICT layout,
                      GLOBAL const uchar *RESTRICT tables) {
    uint step = step_of(state->frame), face = step / 4, kind = step % 4;
    State child = *state;
    turn(&child, face, kind % OTHER_SIDE, layout);
    if (kind == OTHER_SIDE) swap_sides(&child);
    int value = value_of(child.own, layout, tables);
    if (kind != OTHER_SIDE && value < left) {
        *frame = state->frame;
        *state = child;
        open_child(state, face, kind, value, left - 1);
        return true;
    }
    state->frame.work ^= 1u << step;
    if (kind != OTHER_SIDE) return false;
    state->frame.work &= ~(15u << FACE_VALUE_SHIFT);
    state->frame.work |= (uint)value << FACE_VALUE_SHIFT;
    if (value >= left) {
        state->frame.work &= ~(QUARTER_STEPS << 4 * face);
        state->frame.own &= ~(1u << face);
    }
    return false;
}

FUNCTION void retreat(State *state, Frame frame, GLOBAL const Layout *RESTRICT layout) {
    uint step = step_of(frame);
    if ((state->frame.work ^ frame.work) >> SIDE_SHIFT) swap_sides(state);
    turn(state, step / 4, 2 - step % 4, layout);
    state->frame = frame;
    state->frame.work ^= 1u << step;
}

/* ---- Paths ---- */

FUNCTION uint count_of(ulong moves) {
    return field_of(moves, COUNT_BITS, 0);
}

FUNCTION uint path_depth(Path path) {
    return count_of(path.first) + count_of(path.second);
}

FUNCTION Path path_add(Path path, Frame frame) {
    uint step = step_of(frame), depth = path_depth(path);
    ulong code = step / 4 * 3 + step % 4 + (frame.work >> SIDE_SHIFT) * LAST_SIDE;
    ulong added = code << (COUNT_BITS + CODE_BITS * (depth % HALF_PATH)) | 1;
    path.first += depth < HALF_PATH ? added : 0;
    path.second += depth < HALF_PATH ? 0 : added;
    return path;
}

FUNCTION ulong without_last(ulong moves) {
    return (moves - 1) & (((ulong)1 << (COUNT_BITS + CODE_BITS * (count_of(moves) - 1))) - 1);
}

FUNCTION Path path_drop(Path path) {
    if (path.second)
        path.second = without_last(path.second);
    else
        path.first = without_last(path.first);
    return path;
}
