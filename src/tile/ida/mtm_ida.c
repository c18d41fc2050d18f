#include "tile/ida/mtm_ida.h"

#include <stdlib.h>

#include "tile/ida/mtm_path.h"

enum {
    BATCH = 32,
    MAX_CHILDREN = BATCH * (MAX_MTM_LINES - MIN_SIDE - 1),
    NODES_BETWEEN_CALLS = 8192,
    DISTANCE_SHIFT = 56,
};

typedef struct {
    Arrangement arrangements[MAX_MTM_LOOKUPS]; /* with each one's distance in the top byte */
    MtmPath path;
    uint8_t line, parent_line;
    uint8_t left;  /* transitions */
    uint8_t tight; /* the set of look-ups whose distance equals `left` */
} Node;

/* A child whose look-ups are under way. */
typedef struct {
    Node child;
    const Node *parent;
    const uint8_t *byte; /* where the look-up under way has its bit */
    uint8_t bit, lookup;
    uint16_t unread; /* look-ups: the parent's tight ones, and above them its others */
} Probe;

typedef struct {
    const MtmIda *ida;
    const Position *start;
    Search *search;
    const MtmIdaLookup *lookups; /* for the last slide's axis */
    uint64_t next_call;
    Node *stack;
    size_t count, capacity;
    Probe probes[MAX_CHILDREN];
    Probe *live[MAX_CHILDREN]; /* those not yet cut off */
} Run;

bool mtm_ida_suits(const Heuristic *heuristic) {
    return heuristic->terms[0].kind == TERM_COLOURS && heuristic_unit_steps(heuristic);
}

void mtm_ida_lookup_init(MtmIdaLookup *self, Shape shape, const MtmLookup *lookup,
                         const MtmTable *pdb) {
    *self = (MtmIdaLookup){.lookup = *lookup, .ranking = pdb->ranking, .pdb = pdb};
    for (int line = 0; line < shape.width + shape.height; line++) {
        int seen = mtm_lookup_line(lookup, shape, line);
        self->bits[line] = pdb->table.data + (uint64_t)seen * pdb->line_entries / 8;
        Lines across = lines_across(shape, line);
        for (int to = across.first; to < across.end; to++)
            self->transitions[line][to] =
                transition_of(lookup->colouring.shape, seen, mtm_lookup_line(lookup, shape, to));
    }
}

/* Lists the children of the nodes, and returns how many they are. */
static size_t generate(Run *run, const Node *nodes, size_t count) {
    Shape shape = run->ida->shape;
    unsigned lookups = (1U << run->ida->lookup_count) - 1;
    size_t generated = 0;
    for (const Node *node = nodes; node < nodes + count; node++) {
        if (!node->left) continue;
        Lines lines = lines_across(shape, node->line);
        uint16_t unread = (uint16_t)(node->tight | (lookups ^ node->tight) << MAX_MTM_LOOKUPS);
        for (int line = lines.first; line < lines.end - 1; line++, generated++) {
            Probe *probe = run->live[generated] = &run->probes[generated];
            probe->child.line = (uint8_t)(line + (line >= node->parent_line));
            probe->child.left = (uint8_t)(node->left - 1);
            probe->child.tight = 0;
            probe->parent = node;
            probe->unread = unread;
        }
    }
    return generated;
}

static inline void look_up(const MtmIdaLookup *lookups, Probe *probe) {
    unsigned number = (unsigned)__builtin_ctz(probe->unread) % MAX_MTM_LOOKUPS;
    const MtmIdaLookup *lookup = &lookups[number];
    const Node *parent = probe->parent;
    int line = probe->child.line;
    Arrangement arrangement = arrangement_transition(parent->arrangements[number],
                                                     &lookup->transitions[parent->line][line]);
    uint32_t rank = arrangement_rank(lookup->ranking, arrangement);
    const uint8_t *byte = lookup->bits[line] + rank / 8;
    __builtin_prefetch(byte);
    probe->child.arrangements[number] = arrangement;
    probe->unread &= (uint16_t)(probe->unread - 1);
    probe->byte = byte;
    probe->bit = rank % 8;
    probe->lookup = (uint8_t)number;
}

/* Whether the child is still within the bound. */
static inline bool within_bound(Probe *probe) {
    Node *child = &probe->child;
    Arrangement *arrangement = &child->arrangements[probe->lookup];
    int distance = (int)(*arrangement >> DISTANCE_SHIFT);
    int change = distance_change(distance, *probe->byte >> probe->bit);
    *arrangement += (Arrangement)change << DISTANCE_SHIFT;
    child->tight |= (uint8_t)((distance + change == child->left) << probe->lookup);
    return distance + change <= child->left;
}

/* Replaces the nodes at the top of the stack by their children that are within the bound. */
static void expand(Run *run, size_t count) {
    const MtmIdaLookup *lookups = run->lookups;
    Probe **probes = run->live;
    run->count -= count;
    size_t live = generate(run, run->stack + run->count, count);
    run->search->nodes += live;
    for (int round = run->ida->lookup_count; round; round--) {
        for (size_t i = 0; i < live; i++) look_up(lookups, probes[i]);
        size_t kept = 0;
        for (size_t i = 0; i < live; i++) {
            probes[kept] = probes[i];
            kept += within_bound(probes[i]);
        }
        live = kept;
    }
    for (size_t i = 0; i < live; i++) {
        Node *child = &probes[i]->child;
        child->parent_line = probes[i]->parent->line;
        child->path = mtm_path_add(probes[i]->parent->path, run->ida->shape, child->line);
    }
    for (size_t i = 0; i < live; i++) run->stack[run->count++] = probes[i]->child;
}

static bool reserve(Run *run, SearchStatus *status) {
    if (run->count + MAX_CHILDREN <= run->capacity) return true;
    size_t capacity = run->capacity + run->capacity / 2 + MAX_CHILDREN;
    *status = SEARCH_FULL;
    if (sizeof *run + capacity * sizeof(Node) > search_memory(run->search)) return false;
    *status = SEARCH_NO_MEMORY;
    Node *stack = realloc(run->stack, capacity * sizeof *stack);
    if (!stack) return false;
    run->stack = stack;
    run->capacity = capacity;
    return true;
}

/* False if a look-up puts the start beyond the bound. */
static bool make_root(const Run *run, SlideAxis first, int slides, Node *root) {
    const Position *start = run->start;
    *root =
        (Node){.line = (uint8_t)line_through(start->shape, first, start->blank),
               .parent_line = (uint8_t)line_through(start->shape, axis_across(first), start->blank),
               .left = (uint8_t)(slides - 1)};
    for (int i = 0; i < run->ida->lookup_count; i++) {
        MtmState state = mtm_lookup_state(&run->lookups[i].lookup, start, first);
        int distance = mtm_table_distance(run->lookups[i].pdb, state);
        if (distance > root->left) return false;
        root->arrangements[i] = state.arrangement | (Arrangement)distance << DISTANCE_SHIFT;
        root->tight |= (uint8_t)((distance == root->left) << i);
    }
    return true;
}

static SearchStatus iterate(Run *run, SlideAxis first, int slides) {
    Search *search = run->search;
    run->lookups = run->ida->lookups[axis_after(first, slides - 1)];
    SearchStatus status = SEARCH_EXHAUSTED;
    if (!reserve(run, &status)) return status;
    for (run->count = make_root(run, first, slides, run->stack); run->count;) {
        size_t count = run->count < BATCH ? run->count : BATCH;
        for (const Node *node = run->stack + run->count - count; node < run->stack + run->count;
             node++) {
            if (node->left) continue;
            status = mtm_path_follow(node->path, run->start, first, slides, &search->moves);
            if (status != SEARCH_EXHAUSTED) return status;
        }
        if (!reserve(run, &status)) return status;
        expand(run, count);
        if (search->nodes < run->next_call) continue;
        run->next_call = search->nodes + NODES_BETWEEN_CALLS;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
    return SEARCH_EXHAUSTED;
}

static SearchStatus deepen(Run *run) {
    Search *search = run->search;
    for (search_prove(search, 1); !search_past_ceiling(search); search->lower_bound++) {
        if (search->lower_bound > MAX_MTM_PATH_SLIDES) return SEARCH_FULL;
        for (SlideAxis first = ROWS; first < SLIDE_AXES; first++) {
            SearchStatus status = iterate(run, first, search->lower_bound);
            if (status != SEARCH_EXHAUSTED) return status;
        }
    }
    return SEARCH_EXHAUSTED;
}

SearchStatus mtm_ida_search(const MtmIda *ida, const Position *start, Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Run *run = calloc(1, sizeof *run);
    if (!run) return SEARCH_NO_MEMORY;
    run->ida = ida;
    run->start = start;
    run->search = search;
    run->next_call = search->nodes + NODES_BETWEEN_CALLS;
    SearchStatus status = deepen(run);
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(run->stack);
    free(run);
    return status;
}
