/* Nodes wait at each depth until there is a batch of them. Its children then go through one filter
 * after another, each of which prefetches for all of them and then reads. A node is only its path
 * and its coordinates: where a position is needed it is replayed, mostly from its sibling's. */
#include "puzzle/ida/ida.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/model/path_positions.h"

enum { BATCH = 48, MOST_CHILDREN = 1024, NODES_A_POLL = 8192 };

/* It is followed by its coordinates in each view, and then by its path. */
typedef struct {
    MoveMask asleep;
    LastMoves last; /* that the views of the nodes on its path allow */
} Node;

/* Its parent's place in the batch, then 8 bits for its move. */
typedef uint32_t Child;

typedef struct {
    const PuzzleIteration *iteration;
    Pruning pruning;
    const Puzzle *puzzle;
    const Database *database;
    const Perimeter *perimeter;
    bool idle_moves_prune; /* every move is idle in some view */
    size_t views, node_bytes, most_children, depth_bytes;

    uint8_t *nodes; /* for each depth in turn */
    size_t counts[MAX_SEQUENCE];

    PathPositions replayed; /* each with the wall's colour after it */

    const uint8_t *parents; /* the last node of the batch; the others lie before it */
    size_t child_count;
    Child children[MOST_CHILDREN + MAX_PUZZLE_MOVES];
    uint64_t keys[MOST_CHILDREN + MAX_PUZZLE_MOVES]; /* a hash or a bit's number */
    LastMoves lasts[MOST_CHILDREN + MAX_PUZZLE_MOVES];
} Searcher;

SearchStatus root_init(Root *root, Pruning pruning, const Colour *position) {
    const Puzzle *puzzle = pruning.sequences->puzzle;
    const Database *database = &pruning.tables->database;
    root->pruning = pruning;
    root->position = position;
    void *scratch = malloc(database_find_bytes(puzzle));
    if (!scratch) return SEARCH_NO_MEMORY;
    size_t view = 0;
    while (view < database->shape.views &&
           database_find(database, puzzle, view, position, scratch, &root->views[view]))
        view++;
    free(scratch);
    return view == database->shape.views ? SEARCH_EXHAUSTED : SEARCH_CIRCLE;
}

/* ---- Nodes ---- */

static inline Coordinates *views_of(const Node *node) {
    return (Coordinates *)(node + 1);
}

static inline uint8_t *path_of(const Searcher *self, const Node *node) {
    return (uint8_t *)(views_of(node) + self->views);
}

static inline const Node *parent_of(const Searcher *self, Child child) {
    return (const Node *)(self->parents - (child >> 8) * self->node_bytes);
}

static inline Node *node_at(const Searcher *self, int depth, size_t place) {
    return (Node *)(self->nodes + (size_t)depth * self->depth_bytes + place * self->node_bytes);
}

/* From here on the perimeter knows more than the database. */
static inline bool is_near(const Searcher *self, int depth) {
    return (uint64_t)(self->iteration->bound - depth) < self->perimeter->shape.radii;
}

/* `node` may be its own parent. */
static inline void make_child(const Searcher *self, Node *node, const Node *parent, int depth,
                              uint8_t move) {
    node->asleep = sequences_asleep(self->pruning.sequences, &parent->asleep, move);
    uint8_t *path = path_of(self, node);
    for (int at = 0; at < depth; at += 8) memmove(path + at, path_of(self, parent) + at, 8);
    path[depth] = move;
    if (is_near(self, depth + 2)) return;
    const Database database = *self->database;
    for (size_t view = 0; view < self->views; view++)
        views_of(node)[view] = database_move(&database, database_view_moves(&database, view),
                                             views_of(parent)[view], move);
}

/* ---- Filters ---- */

static int keep_few_breakpoints(const Breakpoints *breakpoints, const Colour *position, int left,
                                uint8_t *moves, int count) {
    int slack =
        left * breakpoints->most -
        breakpoints_among(breakpoints, position, breakpoints->pairs, breakpoints->pair_count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += breakpoints_change(breakpoints, position, moves[i]) <= slack;
    }
    return kept;
}

/* Takes nodes off that depth, and lists their children. Returns how many it generated. */
static size_t generate(Searcher *self, int depth) {
    const Breakpoints *breakpoints = self->pruning.breakpoints;
    int left = self->iteration->bound - depth - 1;
    bool near = is_near(self, depth + 1);
    bool replays = near || breakpoints || self->puzzle->illegal_count;
    size_t generated = 0, listed = 0;
    self->parents = (const uint8_t *)node_at(self, depth, self->counts[depth] - 1);
    for (Child parent = 0; self->counts[depth] && listed < self->most_children; parent += 256) {
        const Node *node = node_at(self, depth, --self->counts[depth]);
        const uint8_t *path = path_of(self, node);
        const Colour *position = replays ? path_position(&self->replayed, path, depth) : NULL;
        uint8_t moves[MAX_PUZZLE_MOVES];
        int count =
            sequences_next(self->pruning.sequences, path, depth, &node->asleep, position, moves);
        generated += (size_t)count;
        if (breakpoints) count = keep_few_breakpoints(breakpoints, position, left, moves, count);
        uint64_t *keys = self->keys + listed;
        for (int i = 0; i < count; i++) self->children[listed++] = parent | moves[i];
        if (!near) continue;
        perimeter_hash(self->perimeter, self->pruning.vector, position, moves, count, keys);
        for (int i = 0; i < count; i++)
            __builtin_prefetch(
                perimeter_word(self->perimeter, self->perimeter->shape.filters[left], keys[i]));
    }
    self->child_count = listed;
    return generated;
}

static void keep_in_filter(Searcher *self, Filter filter) {
    size_t kept = 0;
    for (size_t i = 0, count = self->child_count; i < count; i++) {
        uint64_t bits = perimeter_bits(self->keys[i]);
        self->children[kept] = self->children[i];
        kept += (*perimeter_word(self->perimeter, filter, self->keys[i]) & bits) == bits;
    }
    self->child_count = kept;
}

/* Sets each child's key to its bit in the ball, and returns that ball's words. */
static const uint64_t *find_bits(Searcher *self, size_t view, Ball ball) {
    const Database database = *self->database;
    const uint8_t *view_moves = database_view_moves(&database, view);
    const uint64_t *bits = database.bits + ball.word;
    const uint8_t *entries = (const uint8_t *)(views_of((const Node *)self->parents) + view);
    size_t count = self->child_count, node_bytes = self->node_bytes;
    for (size_t i = 0; i < count; i++) {
        Child child = self->children[i];
        Coordinates entry = *(const Coordinates *)(entries - (child >> 8) * node_bytes);
        size_t move = database_own_move(&database, view_moves, entry, child & 255);
        uint64_t index =
            ball_index(ball, database_index(&database, database_step(&database, entry, move)));
        __builtin_prefetch(bits + index / 64);
        self->keys[i] = index;
    }
    return bits;
}

static void keep_in_ball(Searcher *self, size_t view, Ball ball) {
    const uint64_t *bits = find_bits(self, view, ball);
    size_t kept = 0;
    for (size_t i = 0, count = self->child_count; i < count; i++) {
        self->children[kept] = self->children[i];
        kept += bit_is_set(bits, self->keys[i]);
    }
    self->child_count = kept;
}

/* A child outside the `inner` ball can't end with the view's idle moves. */
static void keep_with_last_move(Searcher *self, size_t view, Ball inner) {
    const uint64_t *bits = find_bits(self, view, inner);
    LastMoves others = ~self->database->view_idle[view];
    size_t kept = 0;
    for (size_t i = 0, count = self->child_count; i < count; i++) {
        LastMoves last =
            self->lasts[i] & (others | (0 - (LastMoves)bit_is_set(bits, self->keys[i])));
        self->children[kept] = self->children[i];
        self->lasts[kept] = last;
        kept += last != 0;
    }
    self->child_count = kept;
}

static void prune(Searcher *self, int depth) {
    const Database *database = self->database;
    uint32_t left = (uint32_t)(self->iteration->bound - depth);
    if (is_near(self, depth)) {
        keep_in_filter(self, self->perimeter->shape.filters[left]);
        return;
    }
    for (size_t view = 0; left < database->shape.radii && view < self->views && self->child_count;
         view++)
        keep_in_ball(self, view, database->balls[left]);
    for (size_t i = 0; i < self->child_count; i++)
        self->lasts[i] = parent_of(self, self->children[i])->last;
    if (left > database->shape.radii || !self->idle_moves_prune) return;
    for (size_t view = 0; view < self->views && self->child_count; view++)
        keep_with_last_move(self, view, database->balls[left - 1]);
}

/* ---- The search ---- */

static SearchStatus take_solutions(Searcher *self, Search *search) {
    const PuzzleIteration *iteration = self->iteration;
    size_t length = (size_t)iteration->bound;
    for (size_t i = 0; i < self->child_count; i++) {
        uint8_t path[MAX_SEQUENCE];
        memcpy(path, path_of(self, parent_of(self, self->children[i])), length - 1);
        path[length - 1] = (uint8_t)self->children[i];
        if (memcmp(path_position(&self->replayed, path, iteration->bound), self->puzzle->goal,
                   (size_t)self->puzzle->stickers * sizeof(Colour)) != 0)
            continue;
        if (!iteration->take)
            return moves_copy(&search->moves, &(Moves){path, length, length}) ? SEARCH_FOUND
                                                                              : SEARCH_NO_MEMORY;
        do {
            if (!iteration->take(iteration->context, path, iteration->bound)) return SEARCH_CUT;
        } while (sequences_vary_half_turns(self->pruning.sequences, path, iteration->bound));
    }
    return SEARCH_EXHAUSTED;
}

static SearchStatus expand(Searcher *self, int depth, Search *search) {
    search->nodes += generate(self, depth);
    prune(self, depth + 1);
    if (depth + 1 == self->iteration->bound) return take_solutions(self, search);
    for (size_t i = 0; i < self->child_count; i++) {
        Node *node = node_at(self, depth + 1, self->counts[depth + 1]++);
        make_child(self, node, parent_of(self, self->children[i]), depth,
                   (uint8_t)self->children[i]);
        node->last = self->lasts[i];
    }
    return SEARCH_EXHAUSTED;
}

static void add_prefix(Searcher *self, size_t number) {
    const Prefixes *prefixes = self->iteration->prefixes;
    Node *node = node_at(self, prefixes->length, self->counts[prefixes->length]++);
    *node = (Node){.last = all_last_moves(self->puzzle->moves)};
    memcpy(views_of(node), self->iteration->root->views, self->views * sizeof(Coordinates));
    for (int depth = 0; depth < prefixes->length; depth++)
        make_child(self, node, node, depth, prefixes_get(prefixes, number)[depth]);
}

/* The deepest with a whole batch, so that there is room below it; else the first with any nodes.
 * The bound if there is none. */
static int next_depth(const Searcher *self) {
    int first = self->iteration->prefixes->length, bound = self->iteration->bound;
    for (int depth = bound - 1; depth >= first; depth--)
        if (self->counts[depth] >= BATCH) return depth;
    while (first < bound && !self->counts[first]) first++;
    return first;
}

static size_t round_up(size_t bytes) {
    return (bytes + 7) / 8 * 8;
}

static Searcher *searcher_in(Workspace *workspace, const PuzzleIteration *iteration) {
    Pruning pruning = iteration->root->pruning;
    const Puzzle *puzzle = pruning.sequences->puzzle;
    size_t bound = (size_t)iteration->bound, width = pruning.tables->perimeter.width;
    size_t views = pruning.tables->database.shape.views;
    size_t node_bytes = sizeof(Node) + views * sizeof(Coordinates) + round_up(bound);
    size_t children = workspace->frontier_bytes / bound / node_bytes + 1;
    if (children > MOST_CHILDREN) children = MOST_CHILDREN;
    size_t depth_bytes = (BATCH + children + (size_t)puzzle->moves) * node_bytes;
    size_t position_bytes = (bound + 1) * width * sizeof(Colour);
    Searcher *self =
        workspace_stack_of(workspace, sizeof *self + position_bytes + bound * depth_bytes);
    if (!self) return NULL;
    memset(self, 0, offsetof(Searcher, children));
    self->iteration = iteration;
    self->pruning = pruning;
    self->puzzle = puzzle;
    self->database = &pruning.tables->database;
    self->perimeter = &pruning.tables->perimeter;
    self->views = views;
    LastMoves idle = 0;
    for (size_t view = 0; view < views; view++) idle |= self->database->view_idle[view];
    self->idle_moves_prune = idle == all_last_moves(puzzle->moves);
    self->node_bytes = node_bytes;
    self->most_children = children;
    self->depth_bytes = depth_bytes;
    Colour *positions = memset(self + 1, 0, position_bytes);
    self->replayed = (PathPositions){puzzle, positions, .width = width};
    self->nodes = (uint8_t *)positions + position_bytes;
    memcpy(positions, iteration->root->position, (size_t)puzzle->stickers * sizeof(Colour));
    for (size_t depth = 0; depth <= bound; depth++)
        positions[depth * width + (size_t)puzzle->stickers] = (Colour)puzzle->colours;
    return self;
}

SearchStatus puzzle_iterate(const PuzzleIteration *iteration, Workspace *workspace,
                            Search *search) {
    Searcher *self = searcher_in(workspace, iteration);
    if (!self) return SEARCH_NO_MEMORY;
    uint64_t next_poll = search->nodes + NODES_A_POLL;
    size_t prefix = iteration->first;
    for (;;) {
        while (prefix < iteration->end && self->counts[iteration->prefixes->length] < BATCH)
            add_prefix(self, prefix++);
        int depth = next_depth(self);
        if (depth == iteration->bound) return SEARCH_EXHAUSTED;
        SearchStatus status = expand(self, depth, search);
        if (status != SEARCH_EXHAUSTED) return status;
        if (search->nodes < next_poll) continue;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
        next_poll = search->nodes + NODES_A_POLL;
    }
}
