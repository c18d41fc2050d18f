/* How the threads and the memory cap are shared out. */
#ifndef LOYD_TABLE_BUDGET_H
#define LOYD_TABLE_BUDGET_H

#include <stddef.h>
#include <stdint.h>

#include "os/error.h"

/* Where proofs run: one of these, or a device's number plus FIRST_DEVICE. */
enum { DEVICE_AUTO, DEVICE_CPU, DEVICE_GPUS, FIRST_DEVICE };

/* What the user allows. {0} is the defaults. */
typedef struct {
    int threads;
    uint64_t memory; /* bytes */
    char *tables;    /* the cache's folder */
    bool portable;   /* leave CPU-specific code unused */
    int device;
    uint64_t device_memory; /* bytes, on each */
} ResourceOptions;

typedef struct {
    uint64_t memory; /* the cap on everything */
    int wanted_threads;
    int threads;           /* fewer than that, if the cap can't hold their workspaces */
    size_t frontier_bytes; /* for each of a thread's two frontiers */
    size_t jobs;           /* in a batch */
    size_t most_jobs;      /* that the cap would allow, for a whole cluster */
    double table_bytes;    /* for tables, with their indexes and the building of them */
} Budget;

Budget budget_of(const ResourceOptions *options);

/* A cap under which that many bytes would be left for tables. */
double budget_memory_for(const Budget *budget, double table_bytes);

/* A cap under which that many bytes would be left beside the searches and the waiting jobs. */
double budget_memory_beside(double bytes);

/* Fails, saying that `what` need so much, unless the cap is at least `memory`. */
bool budget_allows(const Budget *budget, double memory, const char *what, Error *error);

/* The failure alone. */
bool budget_refuse(const Budget *budget, double memory, const char *what, Error *error);

#endif
