/* The 0/1 knapsack problem, by branch and bound:  knapsack < FILE
 * The first line is the capacity, and each other one an item's value and weight.
 *
 * The search wants the least cost, so a choice costs the value that it leaves out. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "driver.h"

enum { MOST_ITEMS = 100000 };

typedef struct {
    int64_t value, weight;
    int number;
} Item;

/* The items before `next` are decided. Choices that leave the same room are one state. */
typedef struct {
    int64_t next, room;
} Packing;

static Item items[MOST_ITEMS];      /* the most value per weight first */
static Item before[MOST_ITEMS + 1]; /* the sum of the items before each */
static int count;

static bool decide(void *context, const void *state, loyd_steps *steps) {
    (void)context;
    const Packing *packing = state;
    if (packing->next == count) return true;
    Item item = items[packing->next];
    if (item.weight <= packing->room)
        loyd_add_step(steps, &(Packing){packing->next + 1, packing->room - item.weight}, 0);
    loyd_add_step(steps, &(Packing){packing->next + 1, packing->room}, (int)item.value);
    return true;
}

static bool is_decided(void *context, const void *state) {
    (void)context;
    return ((const Packing *)state)->next == count;
}

/* No packing beats taking the items in order, and a fraction of the first that doesn't fit
 * (Dantzig 1957). So at least the rest is left out. */
static double dantzig_bound(void *context, const void *state) {
    (void)context;
    const Packing *packing = state;
    int64_t limit = before[packing->next].weight + packing->room, split = packing->next;
    for (int64_t last = count; split < last;) {
        int64_t middle = (split + last + 1) / 2;
        if (before[middle].weight <= limit)
            split = middle;
        else
            last = middle - 1;
    }
    if (split == count) return 0;
    int64_t fraction = items[split].value * (limit - before[split].weight) / items[split].weight;
    return (double)(before[count].value - before[split].value - fraction);
}

static int by_density(const void *first, const void *second) {
    const Item *a = first, *b = second;
    int64_t lead = a->value * b->weight - b->value * a->weight;
    return lead > 0 ? -1 : lead < 0 ? 1 : a->number - b->number;
}

static int64_t whole(double number, double least, double most, const char *wanted) {
    if (number < least || number > most || number != (double)(int64_t)number) refuse(wanted);
    return (int64_t)number;
}

/* Returns the capacity. */
static int64_t read_items(void) {
    const char *wanted = "the capacity: a whole number from 0 to 10^15";
    double numbers[2];
    if (!read_numbers(numbers, 1, wanted)) refuse(wanted);
    int64_t capacity = whole(numbers[0], 0, 1e15, wanted);
    wanted = "an item's value and weight: whole numbers from 1 to 10^9";
    for (; read_numbers(numbers, 2, wanted); count++) {
        if (count == MOST_ITEMS) refuse("at most 100,000 items");
        items[count] =
            (Item){whole(numbers[0], 1, 1e9, wanted), whole(numbers[1], 1, 1e9, wanted), count + 1};
    }
    qsort(items, (size_t)count, sizeof *items, by_density);
    for (int i = 0; i < count; i++)
        before[i + 1] = (Item){.value = before[i].value + items[i].value,
                               .weight = before[i].weight + items[i].weight};
    return capacity;
}

static void print_packing(const loyd_result *solution) {
    static bool taken[MOST_ITEMS + 1];
    for (size_t i = 0; i < (size_t)count; i++) {
        const Packing *from = loyd_state(solution, i), *to = loyd_state(solution, i + 1);
        taken[items[i].number] = to->room < from->room;
    }
    double total = (double)before[count].value;
    printf("value %.0f", total - loyd_number(solution, "cost"));
    if (loyd_number(solution, "optimal") == 0)
        printf(", of at most %.0f", total - loyd_number(solution, "lower_bound"));
    putchar(':');
    for (int number = 1; number <= count; number++)
        if (taken[number]) printf(" %d", number);
}

int main(int argc, char **argv) {
    loyd_solver *solver = solver_from(argc, argv);
    Packing empty = {0, read_items()};
    loyd_problem *problem = loyd_problem_new(sizeof(Packing), decide, is_decided, NULL);
    loyd_add_real_estimate(problem, dantzig_bound, NULL);
    loyd_result *solution = search(solver, problem, &empty);
    print_packing(solution);
    return finish(solution);
}
