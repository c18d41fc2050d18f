/* Depth-first search on a device, for any puzzle that supplies its part of subtrees.cl.
 *
 * A *problem* is one iteration of one instance, and its work is a list of *subtrees*. Many problems
 * share the list, so easy ones fill the device together, and a hard one spreads over all of it with
 * no estimate of any subtree's size. A search is a series of launches of some hundredths of a
 * second. */
#ifndef LOYD_DEVICE_SUBTREE_SEARCH_H
#define LOYD_DEVICE_SUBTREE_SEARCH_H

#include "device/resident.h"

enum { MAX_LAYOUT_BYTES = 2048 };

/* A puzzle's part of the kernel. */
typedef struct {
    const char *source;
    char defines[160]; /* lines that come before it */
    size_t state_words, frame_words;
    int max_bound; /* of any problem */
} DeviceProgram;

/* The path's words are the puzzle's. */
typedef struct {
    uint32_t bound, found;
    uint32_t nodes[2]; /* the low half, and the high */
    uint64_t path[2];  /* if found */
} DeviceProblem;

/* They lie subtree_bytes apart. */
typedef struct {
    uint64_t path[2];
    uint32_t problem;
    uint32_t state[];
} Subtree;

typedef struct {
    DeviceProblem *problems; /* each starts as {bound} */
    size_t problem_count;
    const Subtree *subtrees;
    size_t subtree_count;

    /* Called after each launch; returning false stops the search. */
    bool (*proceed)(void *context);
    void *context;

    /* The problems are up to date at each such call, and it may end one by setting `found`. That
     * one's path then means nothing. */
    bool live;
    /* For a check: lists are full and launches are over as often as can be. */
    bool cramped;
} DeviceWork;

/* Bytes on the device: in all, and at most for each of the two lists. */
typedef struct {
    uint64_t all, list;
} DeviceMemory;

typedef struct SubtreeSearch SubtreeSearch;

static inline size_t subtree_bytes(const DeviceProgram *program) {
    return (offsetof(Subtree, state) + program->state_words * sizeof(uint32_t) + 7) / 8 * 8;
}

static inline Subtree *subtree_at(const Subtree *first, const DeviceProgram *program,
                                  size_t index) {
    return (Subtree *)(void *)((char *)first + index * subtree_bytes(program));
}

static inline uint64_t device_problem_nodes(const DeviceProblem *problem) {
    return (uint64_t)problem->nodes[1] << 32 | problem->nodes[0];
}

static inline double device_problems_nodes(const DeviceProblem *problems, size_t count) {
    double nodes = 0;
    for (size_t i = 0; i < count; i++) nodes += (double)device_problem_nodes(&problems[i]);
    return nodes;
}

/* The whole kernel; the caller's to free. NULL if out of memory. */
char *subtree_search_source(const DeviceProgram *program);

/* Compiles the kernel and tries it, which may take seconds. All that it puts on the device stays
 * within `memory`; it fails as FAULT_INPUT if that is too little. `tables` is the cache's folder.
 */
SubtreeSearch *subtree_search_new(Device *device, const DeviceFacts *facts,
                                  const DeviceProgram *program, DeviceMemory memory,
                                  const char *tables, Error *error);
void subtree_search_free(SubtreeSearch *search);

/* For the puzzle's tables. */
Resident *subtree_search_resident(SubtreeSearch *search);

/* Sets the kernel's Layout. */
bool subtree_search_lay_out(SubtreeSearch *search, const void *layout, size_t bytes, Error *error);

/* How many threads it runs, and the most problems that it takes at once. */
size_t subtree_search_threads(const SubtreeSearch *search);
size_t subtree_search_problems(const SubtreeSearch *search);

/* True if each problem was searched to its end or found. Fails as FAULT_STOPPED if it was told to
 * stop; the problems then hold what was found so far. */
bool subtree_search_run(SubtreeSearch *search, const DeviceWork *work, Error *error);

#endif
