#include "support/random_rules.h"

#include <stdlib.h>
#include <string.h>

static int below(Random *random, int bound) {
    return (int)random_below(random, (uint64_t)bound);
}

Shape random_shape(Random *random, int most_cells) {
    for (;;) {
        Shape shape = {2 + below(random, 3), 2 + below(random, 3)};
        if (shape_cells(shape) <= most_cells) return shape;
    }
}

Board *random_board(Shape shape, Random *random) {
    Tile tiles[MOST_RANDOM_CELLS] = {0};
    for (int cell = 1; cell < shape_cells(shape); cell++) {
        int other = below(random, cell + 1);
        tiles[cell] = tiles[other];
        tiles[other] = (Tile)cell;
    }
    return board_new(shape, tiles);
}

/* Each tile gets a colour, and each cell that of its tile in some board, or a star. */
Rules *random_rules(Shape shape, Metric metric, Random *random) {
    static const uint16_t prices[] = {1, 1, 2, 3, 7, 1000};
    Board *goal = random_board(shape, random);
    Rules *rules = goal ? rules_of_goal(goal) : NULL;
    if (!rules) abort();
    int cells = shape_cells(shape), count = 0;
    int palette = below(random, 2) ? 2 + below(random, cells) : 0, stars = below(random, 4);
    int dearest = metric == METRIC_STM ? below(random, 7) : 0;
    int colours[MOST_RANDOM_CELLS], labels[2 * MOST_RANDOM_CELLS] = {0};
    uint16_t costs[2 * MOST_RANDOM_CELLS];
    for (int tile = 1; tile < cells; tile++)
        colours[tile] = palette ? below(random, palette) : tile;
    for (int i = 0; i < 2 * MOST_RANDOM_CELLS; i++)
        costs[i] = prices[below(random, dearest ? dearest : 1)];
    for (int cell = 0; cell < cells; cell++) {
        int tile = goal->tiles[cell];
        bool star = below(random, 4) < stars;
        if (tile && !star && !labels[colours[tile]]) labels[colours[tile]] = ++count;
        rules->wanted[cell] = (uint16_t)(star   ? ANY_LABEL
                                         : tile ? labels[colours[tile]]
                                                : BLANK_LABEL);
    }
    for (int tile = 1; tile < cells; tile++) {
        rules->labels[tile] = (uint16_t)(labels[colours[tile]] ? labels[colours[tile]] : ANY_LABEL);
        rules->costs[tile] = costs[colours[tile]];
    }
    free(goal);
    return rules;
}

/* ---- Dijkstra's algorithm, with a list for each cost ---- */

enum { ORDERS = 362880, RING = 1024, MOST_ITEMS = 4 * ORDERS };

typedef struct {
    uint8_t tiles[MOST_RANDOM_CELLS];
    int next; /* plus 1 */
} Item;

typedef struct {
    const Rules *rules;
    int costs[ORDERS]; /* plus 1 */
    uint64_t counts[ORDERS];
    Item items[MOST_ITEMS];
    int item_count, waiting;
    int lists[RING];
} Graph;

static int rank_of(const uint8_t *tiles, int cells) {
    int rank = 0;
    for (int i = 0; i < cells; i++) {
        rank *= cells - i;
        for (int later = i + 1; later < cells; later++) rank += tiles[later] < tiles[i];
    }
    return rank;
}

static void reach(Graph *graph, Item item, int cost, uint64_t count) {
    int rank = rank_of(item.tiles, shape_cells(graph->rules->shape));
    if (graph->costs[rank] == cost + 1) graph->counts[rank] += count;
    if (graph->costs[rank] && graph->costs[rank] <= cost + 1) return;
    graph->costs[rank] = cost + 1;
    graph->counts[rank] = count;
    item.next = graph->lists[cost % RING];
    graph->items[graph->item_count] = item;
    graph->lists[cost % RING] = ++graph->item_count;
    graph->waiting++;
}

static void expand(Graph *graph, Metric metric, Item item, int cost, uint64_t count) {
    Shape shape = graph->rules->shape;
    int start = (int)((uint8_t *)memchr(item.tiles, 0, MOST_RANDOM_CELLS) - item.tiles);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Item next = item;
        for (int blank = start, cell; (cell = shape_neighbour(shape, blank, direction)) != NO_CELL;
             blank = cell) {
            next.tiles[blank] = next.tiles[cell];
            next.tiles[cell] = 0;
            reach(graph, next, cost + graph->rules->costs[next.tiles[blank]], count);
            if (metric == METRIC_STM) break;
        }
    }
}

Cheapest dijkstra(const Rules *rules, Metric metric, const Board *start) {
    Graph *graph = calloc(1, sizeof *graph);
    if (!graph) abort();
    graph->rules = rules;
    int cells = shape_cells(rules->shape);
    Item item = {{0}, 0};
    for (int cell = 0; cell < cells; cell++) item.tiles[cell] = (uint8_t)start->tiles[cell];
    reach(graph, item, 0, 1);
    Cheapest cheapest = {-1, 0};
    for (int cost = 0; graph->waiting && !cheapest.count; cost++)
        for (int *list = &graph->lists[cost % RING]; *list; graph->waiting--) {
            item = graph->items[*list - 1];
            *list = item.next;
            int rank = rank_of(item.tiles, cells), cell = 0;
            if (graph->costs[rank] != cost + 1) continue;
            while (cell < cells && (rules->wanted[cell] == ANY_LABEL ||
                                    rules->wanted[cell] == rules->labels[item.tiles[cell]]))
                cell++;
            if (cell == cells)
                cheapest = (Cheapest){cost, cheapest.count + graph->counts[rank]};
            else
                expand(graph, metric, item, cost, graph->counts[rank]);
        }
    free(graph);
    return cheapest;
}
