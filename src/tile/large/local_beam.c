#include "tile/large/local_beam.h"

#include <float.h>
#include <string.h>

#include "os/random.h"

enum {
    MAX_WIDTH = 1 << 20,
    MAX_BUCKETS = 1024,
    SLOTS_A_NODE = 16,
    NODES_BETWEEN_CALLS = 1 << 14,
    NARROW = 128,
    NO_DIRECTION = 2 * DIRECTIONS,
};

/* `link` is the board of a node in the beam, and the parent of a child that waits to get in. */
typedef struct {
    float cost;
    uint32_t hash, link;
    uint8_t blank, direction;
} Node;

typedef struct {
    uint32_t parent : 24, blank : 8;
} ParentLink;

struct LocalBeam {
    Metric metric;
    size_t width;
    Search *search;
    Random random;
    uint64_t next_call;

    const LocalWindow *window;
    uint32_t tile_keys[LOCAL_WINDOW_CELLS], cell_keys[LOCAL_WINDOW_CELLS];

    Node *nodes, *kept, *children;
    size_t count, child_count;
    uint32_t *order;          /* of the children, cheapest first */
    uint32_t *seen;           /* the hashes of recent nodes, of any depth */
    ParentLink *parent_links; /* `width` for each depth */

    /* A node's first child inherits its board, so only the others need a copy. */
    uint8_t *boards;
    uint32_t *spares;
    size_t spare_count;
    bool *inherited;
};

static size_t branching(Metric metric) {
    return metric == METRIC_MTM ? LOCAL_WINDOW_SIDE : DIRECTIONS - 1;
}

size_t local_beam_widest(Metric metric, size_t bytes) {
    size_t children = branching(metric) * (sizeof(Node) + sizeof(uint32_t));
    size_t each = 2 * sizeof(Node) + children + (SLOTS_A_NODE + 1) * sizeof(uint32_t) +
                  WALK_MOVES * sizeof(ParentLink) + LOCAL_WINDOW_CELLS + sizeof(bool);
    size_t fixed = sizeof(LocalBeam) + children;
    size_t width = bytes > fixed ? (bytes - fixed) / each : 0;
    return width < MAX_WIDTH ? width : MAX_WIDTH;
}

LocalBeam *local_beam_new(Metric metric, size_t width, uint64_t seed, Search *search) {
    LocalBeam *beam = malloc(sizeof *beam);
    if (!beam) return NULL;
    size_t children = (width + 1) * branching(metric); /* the root has more than other nodes */
    *beam = (LocalBeam){
        .metric = metric,
        .width = width,
        .search = search,
        .random = {seed},
        .nodes = malloc(width * sizeof(Node)),
        .kept = malloc(width * sizeof(Node)),
        .children = malloc(children * sizeof(Node)),
        .order = malloc(children * sizeof(uint32_t)),
        .seen = calloc(width * SLOTS_A_NODE, sizeof(uint32_t)),
        .parent_links = malloc(width * WALK_MOVES * sizeof(ParentLink)),
        .boards = malloc(width * LOCAL_WINDOW_CELLS),
        .spares = malloc(width * sizeof(uint32_t)),
        .inherited = malloc(width * sizeof(bool)),
    };
    for (int i = 0; i < LOCAL_WINDOW_CELLS; i++) {
        beam->tile_keys[i] = (uint32_t)random_next(&beam->random) | 1;
        beam->cell_keys[i] = (uint32_t)random_next(&beam->random);
    }
    if (beam->nodes && beam->kept && beam->children && beam->order && beam->seen &&
        beam->parent_links && beam->boards && beam->spares && beam->inherited)
        return beam;
    local_beam_free(beam);
    return NULL;
}

void local_beam_free(LocalBeam *beam) {
    if (!beam) return;
    void *blocks[] = {beam->nodes,        beam->kept,   beam->children, beam->order,    beam->seen,
                      beam->parent_links, beam->boards, beam->spares,   beam->inherited};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) free(blocks[i]);
    free(beam);
}

static uint8_t *board_of(const LocalBeam *beam, const Node *node) {
    return beam->boards + (size_t)node->link * (size_t)beam->window->cells;
}

/* The root's hash is new each time, which makes the old hashes meaningless. */
static void set_root(LocalBeam *beam, const LocalWindow *window) {
    beam->window = window;
    beam->nodes[0] = (Node){.hash = (uint32_t)random_next(&beam->random),
                            .blank = (uint8_t)window->blank,
                            .direction = NO_DIRECTION};
    beam->count = 1;
    for (int cell = 0; cell < window->cells; cell++) beam->boards[cell] = (uint8_t)cell;
    beam->spare_count = beam->width - 1;
    for (size_t i = 0; i < beam->spare_count; i++) beam->spares[i] = (uint32_t)(i + 1);
}

/* Writes the children from `child` on, and returns their end. A slide never follows another along
 * the same axis, as one would do for both. */
static inline Node *generate(const LocalBeam *beam, uint32_t parent, bool slides, Node *child) {
    const LocalWindow *window = beam->window;
    Node node = beam->nodes[parent];
    const uint8_t *board = board_of(beam, &node);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == opposite(node.direction) || (slides && direction == node.direction))
            continue;
        float cost = node.cost - window->blank_costs[node.blank];
        uint32_t hash = node.hash;
        for (int to = node.blank, from; (from = window->neighbours[to][direction]) != NO_CELL;) {
            cost += local_window_change(window, board[from], from, to, direction_axis(direction));
            hash += beam->tile_keys[board[from]] * (beam->cell_keys[to] - beam->cell_keys[from]);
            *child++ = (Node){cost + window->blank_costs[from], hash, parent, (uint8_t)from,
                              (uint8_t)direction};
            if (!slides) break;
            to = from;
        }
    }
    return child;
}

static bool expand(LocalBeam *beam) {
    Search *search = beam->search;
    Node *end = beam->children;
    for (uint32_t i = 0; i < beam->count; i++) {
        Node *first = end;
        end = beam->metric == METRIC_MTM ? generate(beam, i, true, end)
                                         : generate(beam, i, false, end);
        search->nodes += (uint64_t)(end - first);
        if (search->nodes < beam->next_call) continue;
        /* A narrow beam spends most of its time between its nodes. */
        size_t effort = beam->width < NARROW ? beam->width : NARROW;
        beam->next_call = search->nodes + NODES_BETWEEN_CALLS * effort / NARROW;
        if (!search->proceed(search->context)) return false;
    }
    beam->child_count = (size_t)(end - beam->children);
    return true;
}

/* A counting sort, with costs rounded to buckets. */
static void sort_children(const LocalBeam *beam) {
    const Node *children = beam->children;
    size_t count = beam->child_count;
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (size_t i = 0; i < count; i++) {
        low = children[i].cost < low ? children[i].cost : low;
        high = children[i].cost > high ? children[i].cost : high;
    }
    int buckets = count < MAX_BUCKETS / 2 ? 2 * (int)count + 8 : MAX_BUCKETS;
    float scale = high - low > FLT_EPSILON * FLT_EPSILON ? (float)(buckets - 1) / (high - low) : 0;
    uint32_t places[MAX_BUCKETS + 8];
    memset(places, 0, (size_t)(buckets + 1) * sizeof *places);
    for (size_t i = 0; i < count; i++) places[(int)((children[i].cost - low) * scale) + 1]++;
    for (int bucket = 0; bucket < buckets; bucket++) places[bucket + 1] += places[bucket];
    for (uint32_t i = 0; i < count; i++)
        beam->order[places[(int)((children[i].cost - low) * scale)]++] = i;
}

/* Keeps the cheapest children that are new, and returns how many. */
static size_t choose(const LocalBeam *beam, ParentLink *parent_links) {
    size_t kept = 0;
    uint64_t slots = beam->width * SLOTS_A_NODE;
    for (size_t i = 0; i < beam->child_count && kept < beam->width; i++) {
        Node child = beam->children[beam->order[i]];
        uint32_t *slot = &beam->seen[child.hash * slots >> 32];
        if (*slot == child.hash) continue;
        *slot = child.hash;
        parent_links[kept] = (ParentLink){child.link & 0xffffff, child.blank};
        beam->kept[kept++] = child;
    }
    return kept;
}

static void give_boards(LocalBeam *beam, size_t kept) {
    memset(beam->inherited, 0, beam->count * sizeof(bool));
    for (size_t i = 0; i < kept; i++) beam->inherited[beam->kept[i].link] = true;
    for (size_t i = 0; i < beam->count; i++)
        if (!beam->inherited[i]) beam->spares[beam->spare_count++] = beam->nodes[i].link;
    for (Node *child = beam->kept; child < beam->kept + kept; child++) {
        const Node *parent = &beam->nodes[child->link];
        bool is_first_child = beam->inherited[child->link];
        beam->inherited[child->link] = false;
        child->link = is_first_child ? parent->link : beam->spares[--beam->spare_count];
        if (!is_first_child)
            memcpy(board_of(beam, child), board_of(beam, parent), (size_t)beam->window->cells);
    }
}

/* Makes the kept children the beam. */
static void advance(LocalBeam *beam, size_t kept, const ParentLink *parent_links) {
    give_boards(beam, kept);
    for (size_t i = 0; i < kept; i++) {
        const Node *child = &beam->kept[i];
        uint8_t *board = board_of(beam, child);
        for (int to = beam->nodes[parent_links[i].parent].blank, from; to != child->blank;
             to = from) {
            from = beam->window->neighbours[to][child->direction];
            board[to] = board[from];
        }
    }
    Node *old = beam->nodes;
    beam->nodes = beam->kept;
    beam->kept = old;
    beam->count = kept;
}

bool local_beam_run(LocalBeam *beam, const LocalWindow *window, int depth, Walk *walk) {
    set_root(beam, window);
    float best = 0;
    bool going = true;
    walk->count = 0;
    for (int moves = 1; moves <= depth && (going = expand(beam)); moves++) {
        ParentLink *parent_links = beam->parent_links + (size_t)(moves - 1) * beam->width;
        sort_children(beam);
        advance(beam, choose(beam, parent_links), parent_links);
        if (beam->count == 0) break;
        float cost = beam->nodes[0].cost + window->move_cost * (float)moves;
        if (cost >= best) continue;
        best = cost;
        walk->count = moves;
    }
    size_t node = 0;
    for (int move = walk->count - 1; move >= 0; move--) {
        ParentLink step = beam->parent_links[(size_t)move * beam->width + node];
        walk->stops[move] = step.blank;
        node = step.parent;
    }
    return going;
}
