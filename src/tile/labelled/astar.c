#include "tile/labelled/astar.h"

#include <stdlib.h>
#include <string.h>

#include "tile/labelled/astar_nodes.h"
#include "tile/labelled/depth_first.h"
#include "tile/labelled/successors.h"

/* Nodes are expanded in batches, so that their look-ups overlap. A batch grows with the search, as
 * all of it but one is wasted where the estimate is exact. */
enum { MOST_PARENTS = 16, NODES_A_PARENT = 256, PLACES_A_POLL = 1 << 15 };

typedef struct {
    uint64_t hash;
    AstarNode node;
    uint32_t number; /* NO_NODE if its state was reached before at no greater cost */
    const uint8_t *entries[MAX_SELECTED];
} Child;

typedef struct {
    const Guide *guide;
    const Space *space;
    Search *search;
    AstarNodes nodes;
    size_t places, most_parents, child_count;
    Child *children;
    uint16_t *states; /* of each child, and then two for scratch */
    uint64_t *words;  /* of each child */
    uint16_t *parent, *next;
} Astar;

static size_t most_moves(const Space *space) {
    return space->metric == METRIC_MTM ? (size_t)(space->shape.width + space->shape.height)
                                       : DIRECTIONS;
}

static void add_child(Astar *self, const uint16_t *state, AstarNode node) {
    size_t place = self->child_count++;
    memcpy(self->states + place * self->places, state, self->places * sizeof *state);
    Child *child = &self->children[place];
    child->node = node;
    child->hash = astar_pack(&self->nodes, state, self->words + place * self->nodes.words);
    __builtin_prefetch(astar_first_cell(&self->nodes, child->hash));
}

static void generate(Astar *self, uint32_t number, const AstarNode *node) {
    for (Successor move = {0};
         successor_next(&move, self->space, self->parent, node->direction, self->next);)
        add_child(self, self->next,
                  (AstarNode){number, NO_NODE, node->cost + move.cost, (uint8_t)move.direction,
                              (uint8_t)move.steps});
}

/* Under slides, which moves may follow depends on the last, so a way that is only as cheap as
 * another might have others. But those lead where the other way's parent could slide at once. */
static void keep_new_children(Astar *self) {
    AstarNodes *nodes = &self->nodes;
    for (size_t i = 0; i < self->child_count; i++) {
        Child *child = &self->children[i];
        const uint64_t *words = self->words + i * nodes->words;
        AstarCell *cell = astar_cell(nodes, child->hash, words);
        AstarNode *known = cell->node ? astar_node(nodes, cell->node - 1) : NULL;
        child->number = NO_NODE;
        if (known && known->cost <= child->node.cost) continue;
        if (known) known->cost = -1;
        child->number = (uint32_t)nodes->count++;
        *cell = (AstarCell){(uint32_t)child->hash, child->number + 1};
        AstarNode *node = astar_node(nodes, child->number);
        *node = child->node;
        for (size_t word = 0; word < nodes->words; word++)
            astar_node_words(node)[word] = words[word];
        guide_find(self->guide, self->states + i * self->places, child->entries);
    }
}

static void open_children(Astar *self) {
    int ceiling = self->search->ceiling;
    for (size_t i = 0; i < self->child_count; i++) {
        const Child *child = &self->children[i];
        if (child->number == NO_NODE) continue;
        int through = child->node.cost +
                      guide_estimate(self->guide, self->states + i * self->places, child->entries);
        if (child->number == 0) self->nodes.least = through;
        if (!ceiling || through <= ceiling) astar_open(&self->nodes, child->number, through);
    }
    self->child_count = 0;
}

/* The steps from the start to a node, and then those of `rest`. */
static SearchStatus write_solution(const Astar *self, uint32_t number, const Moves *rest) {
    Moves *moves = &self->search->moves;
    bool written = true;
    for (const AstarNode *node = astar_node(&self->nodes, number); node->parent != NO_NODE;
         node = astar_node(&self->nodes, node->parent))
        for (int step = 0; step < node->steps; step++)
            written &= moves_add(moves, opposite(node->direction));
    moves_reverse(moves);
    for (size_t i = 0; i < rest->count; i++) written &= moves_add(moves, rest->steps[i]);
    return written ? SEARCH_FOUND : SEARCH_NO_MEMORY;
}

/* Expands some nodes of the least cost. */
static SearchStatus expand(Astar *self) {
    AstarNodes *nodes = &self->nodes;
    uint32_t *bucket = astar_least_bucket(nodes);
    size_t parents = nodes->count / NODES_A_PARENT + 1;
    if (parents > self->most_parents) parents = self->most_parents;
    while (parents && *bucket != NO_NODE) {
        uint32_t number = *bucket;
        const AstarNode *node = astar_node(nodes, number);
        *bucket = node->next;
        nodes->open--;
        if (node->cost < 0) continue;
        parents--;
        astar_unpack(nodes, node, self->parent);
        if (space_is_goal(self->space, self->parent)) {
            search_prove(self->search, node->cost);
            return write_solution(self, number, &(Moves){0});
        }
        generate(self, number, node);
    }
    self->search->nodes += self->child_count;
    keep_new_children(self);
    open_children(self);
    return SEARCH_EXHAUSTED;
}

static SearchStatus search_best_first(Astar *self) {
    AstarNodes *nodes = &self->nodes;
    Search *search = self->search;
    for (uint64_t next_poll = 0; nodes->open;) {
        while (*astar_least_bucket(nodes) == NO_NODE) nodes->least++;
        search_prove(search, nodes->least);
        if (search->nodes >= next_poll) {
            if (next_poll && !search->proceed(search->context)) return SEARCH_STOPPED;
            next_poll = search->nodes + PLACES_A_POLL / self->places + 1;
        }
        SearchStatus status =
            astar_nodes_reserve(nodes, self->most_parents * most_moves(self->space));
        if (status == SEARCH_EXHAUSTED) status = expand(self);
        if (status != SEARCH_EXHAUSTED) return status;
    }
    search_prove(search, search->ceiling + 1);
    return SEARCH_EXHAUSTED;
}

/* ---- Depth first, from the open nodes ---- */

static SearchStatus iterate(Astar *self, DepthFirst *deep, uint32_t *root) {
    AstarNodes *nodes = &self->nodes;
    for (size_t ahead = 0; ahead <= nodes->bucket_mask; ahead++) {
        uint32_t number = nodes->buckets[((size_t)nodes->least + ahead) & nodes->bucket_mask];
        for (; number != NO_NODE && deep->bound >= self->search->lower_bound;
             number = astar_node(nodes, number)->next) {
            const AstarNode *node = astar_node(nodes, number);
            if (node->cost < 0) continue;
            int best = deep->best_cost;
            astar_unpack(nodes, node, deep->states);
            SearchStatus status = labelled_depth_first(deep, node->cost, node->direction);
            if (deep->best_cost != best) *root = number;
            if (status != SEARCH_EXHAUSTED) return status;
        }
    }
    return SEARCH_EXHAUSTED;
}

static SearchStatus search_depth_first(Astar *self) {
    Search *search = self->search;
    DepthFirst deep;
    SearchStatus status = depth_first_init(&deep, self->guide, search);
    uint32_t root = NO_NODE;
    while (status == SEARCH_EXHAUSTED && root == NO_NODE && !search_past_ceiling(search)) {
        status = iterate(self, &deep, &root);
        if (status == SEARCH_EXHAUSTED) depth_first_end_iteration(&deep);
    }
    if (status == SEARCH_EXHAUSTED && root != NO_NODE)
        status = write_solution(self, root, &deep.best);
    depth_first_release(&deep);
    return status;
}

static SearchStatus search_from(Astar *self, const Rules *rules, const Board *board) {
    if (!space_state(self->space, rules, board, self->parent)) return SEARCH_NO_MEMORY;
    SearchStatus status = astar_nodes_reserve(&self->nodes, 1);
    if (status != SEARCH_EXHAUSTED) return status;
    add_child(self, self->parent, (AstarNode){NO_NODE, NO_NODE, 0, DIRECTIONS, 0});
    keep_new_children(self);
    open_children(self);
    status = search_best_first(self);
    return status == SEARCH_FULL ? search_depth_first(self) : status;
}

SearchStatus labelled_search(const Guide *guide, const Rules *rules, const Board *board,
                             Search *search) {
    const Space *space = guide->space;
    size_t places = (size_t)space->tiles + 1;
    Astar self = {guide, space, search, .places = places,
                  .most_parents = places > 100 ? 1 : MOST_PARENTS};
    size_t children = self.most_parents * most_moves(space);
    bool allocated = astar_nodes_init(&self.nodes, space, search_memory(search));
    self.children = malloc(children * sizeof *self.children);
    self.states = malloc((children + 2) * places * sizeof *self.states);
    self.words = malloc(children * self.nodes.words * sizeof *self.words);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (allocated && self.children && self.states && self.words) {
        self.parent = self.states + children * places;
        self.next = self.parent + places;
        status = search_from(&self, rules, board);
    }
    astar_nodes_release(&self.nodes);
    free(self.children);
    free(self.states);
    free(self.words);
    return status;
}
