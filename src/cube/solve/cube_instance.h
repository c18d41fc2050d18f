/* A cube that was read, and where every answer about it starts. */
#ifndef LOYD_CUBE_SOLVE_CUBE_INSTANCE_H
#define LOYD_CUBE_SOLVE_CUBE_INSTANCE_H

#include "cube/notation/cube_reader.h"
#include "text/result.h"

typedef struct {
    const char *source; /* may be NULL */
    CubeEntry entry;
} CubeInstance;

/* Returns NULL if there is a solvable cube, whose entry is then to be freed; else the finished
 * "error" or "unsolvable" result. */
Result *cube_instance_open(CubeInstance *instance, const char *text, const char *source);

/* A result that starts with "status", "source" and "cube", and has its rules. */
Result *cube_instance_result(const CubeInstance *instance, loyd_status status, const char *word);

/* Adds any "goal" and "generators". */
void cube_add_rules(Result *result, const CubeRules *rules);

/* Adds "length", "moves", "notation" and "metric". */
void cube_add_turns(Result *result, const CubeRules *rules, const Moves *turns);

static inline void cube_add_moves(Result *result, const Moves *moves) {
    cube_add_turns(result, &(CubeRules){0}, moves);
}

#endif
