#include "search/ida/mtm_ida.h"

#include <stdlib.h>

#include "search/ida/mtm_path.h"

enum {
    BATCH = 32,
    MAX_CHILDREN = BATCH * (MAX_TRACK_LINES - MIN_SIDE - 1),
    NODES_BETWEEN_CALLS = 8192,
    DISTANCE_SHIFT = 56,
};

typedef struct {
    Medley medleys[MAX_LENSES]; /* with each one's distance in the top byte */
    Route route;
    uint8_t line, parent_line;
    uint8_t left;  /* hops */
    uint8_t tight; /* the set of pilots whose distance is all of those */
} Node;

/* A child that is being judged. */
typedef struct {
    Node child;
    const Node *parent;
    const uint8_t *byte; /* where the look-up under way has its bit */
    uint8_t bit, pilot;
    uint16_t unread; /* pilots: the parent's tight ones, and above them its others */
} Probe;

typedef struct {
    const Hopper *hopper;
    const Position *start;
    Search *search;
    const Pilot *pilots; /* of the last slide's way */
    uint64_t next_call;
    Node *stack;
    size_t count, room;
    Probe probes[MAX_CHILDREN];
    Probe *live[MAX_CHILDREN]; /* those not yet cut off */
} Run;

void pilot_init(Pilot *pilot, Shape shape, const Lens *lens, const Chart *chart) {
    *pilot = (Pilot){.lens = *lens, .ranking = chart->ranking, .chart = chart};
    for (int line = 0; line < shape.width + shape.height; line++) {
        int seen = lens_line(lens, shape, line);
        pilot->bits[line] = chart->table.data + (uint64_t)seen * chart->line_entries / 8;
        Lines across = lines_across(shape, line);
        for (int to = across.first; to < across.end; to++)
            pilot->hops[line][to] = hop_of(lens->colouring.shape, seen, lens_line(lens, shape, to));
    }
}

/* Lists the children of the nodes, and returns how many they are. */
static size_t conceive(Run *run, const Node *nodes, size_t count) {
    Shape shape = run->hopper->shape;
    unsigned pilots = (1U << run->hopper->pilot_count) - 1;
    size_t born = 0;
    for (const Node *node = nodes; node < nodes + count; node++) {
        if (!node->left) continue;
        Lines lines = lines_across(shape, node->line);
        uint16_t unread = (uint16_t)(node->tight | (pilots ^ node->tight) << MAX_LENSES);
        for (int line = lines.first; line < lines.end - 1; line++, born++) {
            Probe *probe = run->live[born] = &run->probes[born];
            probe->child.line = (uint8_t)(line + (line >= node->parent_line));
            probe->child.left = (uint8_t)(node->left - 1);
            probe->child.tight = 0;
            probe->parent = node;
            probe->unread = unread;
        }
    }
    return born;
}

static inline void look_up(const Pilot *pilots, Probe *probe) {
    unsigned number = (unsigned)__builtin_ctz(probe->unread) % MAX_LENSES;
    const Pilot *pilot = &pilots[number];
    const Node *parent = probe->parent;
    int line = probe->child.line;
    Medley medley = medley_hop(parent->medleys[number], &pilot->hops[parent->line][line]);
    uint32_t rank = medley_rank(pilot->ranking, medley);
    const uint8_t *byte = pilot->bits[line] + rank / 8;
    __builtin_prefetch(byte);
    probe->child.medleys[number] = medley;
    probe->unread &= (uint16_t)(probe->unread - 1);
    probe->byte = byte;
    probe->bit = rank % 8;
    probe->pilot = (uint8_t)number;
}

/* Whether the child is still within the bound. */
static inline bool judge(Probe *probe) {
    Node *child = &probe->child;
    Medley *medley = &child->medleys[probe->pilot];
    int distance = (int)(*medley >> DISTANCE_SHIFT);
    int change = distance_change(distance, *probe->byte >> probe->bit);
    *medley += (Medley)change << DISTANCE_SHIFT;
    child->tight |= (uint8_t)((distance + change == child->left) << probe->pilot);
    return distance + change <= child->left;
}

/* Replaces the nodes at the top of the stack by their children that are within the bound. */
static void expand(Run *run, size_t count) {
    const Pilot *pilots = run->pilots;
    Probe **probes = run->live;
    run->count -= count;
    size_t live = conceive(run, run->stack + run->count, count);
    run->search->nodes += live;
    for (int round = run->hopper->pilot_count; round; round--) {
        for (size_t i = 0; i < live; i++) look_up(pilots, probes[i]);
        size_t kept = 0;
        for (size_t i = 0; i < live; i++) {
            probes[kept] = probes[i];
            kept += judge(probes[i]);
        }
        live = kept;
    }
    for (size_t i = 0; i < live; i++) {
        Node *child = &probes[i]->child;
        child->parent_line = probes[i]->parent->line;
        child->route = route_add(probes[i]->parent->route, run->hopper->shape, child->line);
    }
    for (size_t i = 0; i < live; i++) run->stack[run->count++] = probes[i]->child;
}

static bool make_room(Run *run, Ending *ending) {
    if (run->count + MAX_CHILDREN <= run->room) return true;
    size_t room = run->room + run->room / 2 + MAX_CHILDREN;
    *ending = SEARCH_FULL;
    if (sizeof *run + room * sizeof(Node) > search_memory(run->search)) return false;
    *ending = SEARCH_NO_MEMORY;
    Node *stack = realloc(run->stack, room * sizeof *stack);
    if (!stack) return false;
    run->stack = stack;
    run->room = room;
    return true;
}

/* False if a pilot puts the start beyond the bound. */
static bool make_root(const Run *run, Way first, int slides, Node *root) {
    const Position *start = run->start;
    *root =
        (Node){.line = (uint8_t)line_through(start->shape, first, start->blank),
               .parent_line = (uint8_t)line_through(start->shape, way_across(first), start->blank),
               .left = (uint8_t)(slides - 1)};
    for (int i = 0; i < run->hopper->pilot_count; i++) {
        Track track = lens_track(&run->pilots[i].lens, start, first);
        int distance = chart_distance(run->pilots[i].chart, track);
        if (distance > root->left) return false;
        root->medleys[i] = track.medley | (Medley)distance << DISTANCE_SHIFT;
        root->tight |= (uint8_t)((distance == root->left) << i);
    }
    return true;
}

static Ending iterate(Run *run, Way first, int slides) {
    Search *search = run->search;
    run->pilots = run->hopper->pilots[way_after(first, slides - 1)];
    Ending ending = SEARCH_EXHAUSTED;
    if (!make_room(run, &ending)) return ending;
    for (run->count = make_root(run, first, slides, run->stack); run->count;) {
        size_t count = run->count < BATCH ? run->count : BATCH;
        for (const Node *node = run->stack + run->count - count; node < run->stack + run->count;
             node++) {
            if (node->left) continue;
            ending = route_follow(node->route, run->start, first, slides, &search->moves);
            if (ending != SEARCH_EXHAUSTED) return ending;
        }
        if (!make_room(run, &ending)) return ending;
        expand(run, count);
        if (search->nodes < run->next_call) continue;
        run->next_call = search->nodes + NODES_BETWEEN_CALLS;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
    return SEARCH_EXHAUSTED;
}

static Ending deepen(Run *run) {
    Search *search = run->search;
    for (search_prove(search, 1); !search_past_ceiling(search); search->lower_bound++) {
        if (search->lower_bound > MAX_ROUTE_SLIDES) return SEARCH_FULL;
        for (Way first = ROWS; first < WAYS; first++) {
            Ending ending = iterate(run, first, search->lower_bound);
            if (ending != SEARCH_EXHAUSTED) return ending;
        }
    }
    return SEARCH_EXHAUSTED;
}

Ending hopper_search(const Hopper *hopper, const Position *start, Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Run *run = calloc(1, sizeof *run);
    if (!run) return SEARCH_NO_MEMORY;
    run->hopper = hopper;
    run->start = start;
    run->search = search;
    run->next_call = search->nodes + NODES_BETWEEN_CALLS;
    Ending ending = deepen(run);
    if (ending != SEARCH_FOUND) moves_free(&search->moves);
    free(run->stack);
    free(run);
    return ending;
}
