#include "tile/labelled/state_beam.h"

#include "os/random.h"
#include "tile/labelled/evaluation.h"
#include "tile/labelled/successors.h"
#include "tile/large/beam_backtrack.h"
#include "tile/large/select.h"

enum {
    SEEN_A_NODE = 32, /* enough for some levels, so that a beam can't stay in one place */
    PATIENCE = 60,    /* levels that get no nearer, beside those that cross the board */
    POLL_NODES = 256, /* of a level, between two calls of `proceed` */
    MOST_WIDTH = 1 << 22,
};

typedef struct {
    Ancestry ancestry; /* until the node is selected, its parent's */
    uint8_t choice;    /* its number among its parent's successors */
    uint8_t arrival;   /* a Direction */
    int64_t cost, guess;
    uint16_t state[];
} Node;

typedef struct {
    uint32_t check, cost;
} Seen;

typedef struct {
    const Space *space;
    const uint16_t *start;
    Search *search;
    Evaluation *evaluation;
    size_t width, node_bytes;
    int64_t bound;
    uint8_t *parents, *children;
    size_t parent_count, child_count;
    int32_t *scores;
    Seen *seen;
    Backtrack backtrack;
    const Node *best; /* of the parents */
    bool failed;
} StateBeam;

static size_t state_bytes(const Space *space) {
    return ((size_t)space->tiles + 1) * sizeof(uint16_t);
}

static size_t node_bytes(const Space *space) {
    return sizeof(Node) + (state_bytes(space) + 7) / 8 * 8;
}

static size_t most_children(const Space *space) {
    Shape shape = space->shape;
    return space->metric == METRIC_MTM ? (size_t)(shape.width + shape.height - 2) : DIRECTIONS;
}

static size_t bytes_a_node(const Space *space) {
    return node_bytes(space) + most_children(space) * (node_bytes(space) + sizeof(int32_t)) +
           SEEN_A_NODE * sizeof(Seen);
}

size_t state_beam_widest(const Space *space, size_t levels, size_t bytes) {
    size_t saved = levels / (size_t)backtrack_for((int)most_children(space)).period + 1;
    size_t width = bytes / (bytes_a_node(space) + saved * sizeof(Ancestry));
    return width < MOST_WIDTH ? width : MOST_WIDTH;
}

static Node *node_at(const StateBeam *self, uint8_t *nodes, size_t index) {
    return (Node *)(nodes + index * self->node_bytes);
}

/* Makes the search's moves the way to a parent, and on to its `child` unless that is NULL. */
static bool trace(StateBeam *self, const Node *parent, const Node *child) {
    size_t levels = self->backtrack.level, bytes = state_bytes(self->space);
    uint16_t *state = malloc(2 * bytes + levels + 1);
    if (!state) return false;
    uint16_t *next = state + self->space->tiles + 1;
    uint8_t *choices = (uint8_t *)state + 2 * bytes;
    backtrack_trace(&self->backtrack, parent->ancestry, levels, choices);
    if (child) choices[levels++] = child->choice;
    memcpy(state, self->start, bytes);
    self->search->moves.count = 0;
    bool done = true;
    Direction last = DIRECTIONS;
    for (size_t level = 0; done && level < levels; level++) {
        Successor move = {0};
        for (int i = 0; i <= choices[level]; i++)
            successor_next(&move, self->space, state, last, next);
        memcpy(state, next, bytes);
        last = move.direction;
        while (done && move.steps--) done = moves_add(&self->search->moves, last);
    }
    free(state);
    return done;
}

/* A state is forgotten when another takes its slot. */
static bool is_new(StateBeam *self, const Node *node) {
    uint64_t hash = 0;
    for (int place = 0; place <= self->space->tiles; place++)
        hash = (hash + node->state[place]) * 0x9e3779b97f4a7c15;
    hash = random_mix(hash + 1);
    Seen *seen = &self->seen[(hash >> 32) * (self->width * SEEN_A_NODE) >> 32];
    if (seen->check == (uint32_t)hash && seen->cost <= node->cost) return false;
    *seen = (Seen){(uint32_t)hash, (uint32_t)node->cost};
    return true;
}

static void expand(StateBeam *self, const Node *parent) {
    Successor move = {0};
    Node *child = node_at(self, self->children, self->child_count);
    for (uint8_t choice = 0;
         successor_next(&move, self->space, parent->state, parent->arrival, child->state);
         choice++) {
        self->search->nodes++;
        child->cost = parent->cost + move.cost;
        if (child->cost >= self->bound || !is_new(self, child)) continue;
        child->ancestry = parent->ancestry;
        child->choice = choice;
        child->arrival = (uint8_t)move.direction;
        child->guess = evaluation_of(self->evaluation, child->state);
        if (!child->guess) {
            self->bound = child->cost;
            self->failed |= !trace(self, parent, child);
            continue;
        }
        /* A slide is made of the one before it. */
        Node *next = node_at(self, self->children, ++self->child_count);
        if (self->space->metric == METRIC_MTM) memcpy(next, child, self->node_bytes);
        child = next;
    }
}

/* Scores are relative to the best parent's, so that they fit in 32 bits. */
static int32_t score_of(const Node *node, int64_t origin) {
    return (int32_t)(COST_UNIT * node->cost + node->guess - origin);
}

/* Makes parents of the best children. */
static void select_children(StateBeam *self) {
    int64_t origin = COST_UNIT * self->best->cost + self->best->guess;
    size_t count = self->child_count, kept = count < self->width ? count : self->width;
    for (size_t i = 0; i < count; i++)
        self->scores[i] = score_of(node_at(self, self->children, i), origin);
    int32_t cut_off = nth_least(self->scores, (ptrdiff_t)count, (ptrdiff_t)kept - 1);
    size_t ties = kept;
    for (size_t i = 0; i < count; i++)
        ties -= score_of(node_at(self, self->children, i), origin) < cut_off;

    bool save = backtrack_saves_level(&self->backtrack);
    self->parent_count = 0;
    self->best = node_at(self, self->parents, 0);
    for (size_t i = 0; i < count; i++) {
        const Node *child = node_at(self, self->children, i);
        int32_t score = score_of(child, origin);
        if (score > cut_off || (score == cut_off && !ties)) continue;
        ties -= score == cut_off;
        Node *node =
            memcpy(node_at(self, self->parents, self->parent_count), child, self->node_bytes);
        node->ancestry = backtrack_extend(&self->backtrack, child->ancestry, child->choice,
                                          self->parent_count++, save);
        if (node->guess < self->best->guess) self->best = node;
    }
}

/* False if that ends the search. */
static bool advance(StateBeam *self) {
    Search *search = self->search;
    self->child_count = 0;
    for (size_t i = 0; i < self->parent_count && !self->failed; i++) {
        if (i % POLL_NODES == 0 && !search->proceed(search->context)) return false;
        expand(self, node_at(self, self->parents, i));
    }
    size_t bytes = self->width * (bytes_a_node(self->space) + sizeof(Ancestry));
    if (!self->child_count || bytes + self->backtrack.bytes > search_memory(search)) return false;
    self->failed = self->failed || !backtrack_advance(&self->backtrack, self->width);
    if (!self->failed) select_children(self);
    return !self->failed;
}

static bool run(StateBeam *self) {
    Node *root = node_at(self, self->parents, self->parent_count++);
    *root = (Node){.arrival = DIRECTIONS, .guess = evaluation_of(self->evaluation, self->start)};
    memcpy(root->state, self->start, state_bytes(self->space));
    self->best = root;
    int patience = PATIENCE + self->space->shape.width + self->space->shape.height;
    int64_t nearest = root->guess;
    for (int idle = 0; idle++ < patience && advance(self);)
        if (self->best->guess < nearest) nearest = self->best->guess, idle = 0;
    return !self->failed && (self->search->moves.count || trace(self, self->best, NULL));
}

bool state_beam_search(const Space *space, const uint16_t *start, size_t width, size_t bound,
                       Search *search) {
    size_t bytes = node_bytes(space), children = width * most_children(space);
    uint8_t *memory = calloc(1, width * bytes_a_node(space) + bytes);
    Evaluation *evaluation = evaluation_new(space);
    bool done = memory && evaluation;
    if (done) {
        StateBeam self = {
            space, start, search,         evaluation,
            width, bytes, (int64_t)bound, .backtrack = backtrack_for((int)most_children(space))};
        self.parents = memory;
        self.children = self.parents + width * bytes;
        self.seen = (Seen *)node_at(&self, self.children, children + 1);
        self.scores = (int32_t *)(self.seen + width * SEEN_A_NODE);
        done = run(&self);
        backtrack_release(&self.backtrack);
    }
    free(evaluation);
    free(memory);
    return done;
}
