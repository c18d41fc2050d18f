/* How the threads and the memory cap are shared out. */
#ifndef LOYD_TABLE_BUDGET_H
#define LOYD_TABLE_BUDGET_H

#include <stddef.h>

#include "api/options.h"

typedef struct {
    uint64_t memory; /* the cap on everything */
    int wanted_threads;
    int threads;           /* fewer than that, if the cap can't hold their workspaces */
    size_t frontier_bytes; /* for each of a thread's two frontiers */
    size_t boards;         /* in a batch */
    size_t most_boards;    /* that the cap would allow, for a whole cluster */
    double table_bytes;    /* for tables, with their indexes and the building of them */
} Budget;

Budget budget_of(const Options *options);

/* A cap under which that many bytes would be left for tables. */
double budget_memory_for(const Budget *budget, double table_bytes);

/* A cap under which that many bytes would be left beside the searches and the waiting boards. */
double budget_memory_beside(double bytes);

/* Fails, saying that `what` need so much, unless the cap is at least `memory`. */
bool budget_allows(const Budget *budget, double memory, const char *what, Error *error);

/* The failure alone. */
bool budget_refuse(const Budget *budget, double memory, const char *what, Error *error);

#endif
