#include "puzzle/solve/puzzle_domain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle/notation/move_line.h"
#include "puzzle/solve/puzzle_method.h"
#include "puzzle/solve/puzzle_proof.h"
#include "puzzle/solve/puzzle_wire.h"

static const PuzzleInstance *instance_of(const Job *job) {
    return &puzzle_job(job)->instance;
}

void puzzle_job_open(Job *job, Resources *resources, const PuzzleStrategy *strategy,
                     const Limits *limits, const PuzzleInstance *instance) {
    *job = (Job){&puzzle_domain, NULL, instance->source, .done = true};
    const Puzzle *puzzle = instance->puzzle;
    TablePolicy *policy = resources ? puzzle_method_policy(resources, instance, strategy) : NULL;
    PuzzleJob *self = job->instance = policy ? malloc(sizeof *self) : NULL;
    if (!self) return;
    *self = (PuzzleJob){*instance, .strategy = *strategy};
    bool solved =
        memcmp(instance->position, puzzle->goal, (size_t)puzzle->stickers * sizeof(Colour)) == 0;
    bool takes_solution = !solved && strategy_method(&strategy->general)->supports & WITH_CEILING;
    if (takes_solution && instance->solution && !moves_copy(&job->search.best, instance->solution))
        return;
    job->search.lower_bound = !solved;
    job->schedule = schedule_of(limits, INFINITY);
    /* Its search may still end, at MAX_SEQUENCE or for want of memory. */
    job->schedule.must_prove |= takes_solution && !limits->has_time;
    if (puzzle_strategy_is_tuned(strategy))
        job->may = (Permits){.split = true, .split_early = true, .dispatch = true};
    job_start(job, policy);
    job_follow(job, &strategy->general);
    if (!job->search.counted && (solved || job_is_proven(job))) job_finish(job, SEARCH_FOUND);
}

static void free_instance(void *instance) {
    free(((PuzzleJob *)instance)->received);
    free(instance);
}

static void put(const Job *job, WireOut *out) {
    const PuzzleInstance *instance = instance_of(job);
    put_puzzle(out, instance->puzzle);
    put_position(out, instance->puzzle, instance->position);
}

static void get(Job *job, Resources *resources, WireIn *in) {
    *job = (Job){&puzzle_domain, .done = true};
    Puzzle *puzzle = get_puzzle(in);
    Colour *position = puzzle ? get_position(in, puzzle) : NULL;
    PuzzleInstance instance = {.puzzle = puzzle, .position = position};
    if (position && puzzle_hash(puzzle, &instance.hash))
        puzzle_job_open(job, resources, &(PuzzleStrategy){0}, &(Limits){0}, &instance);
    if (job->instance)
        puzzle_job(job)->received = position;
    else
        free(position);
    if (job->policy) puzzle_job(job)->instance.puzzle = ((const PuzzlePolicy *)job->policy)->puzzle;
    puzzle_free(puzzle);
}

/* ---- Answers ---- */

static size_t length(const Job *job, const Moves *moves) {
    (void)job;
    return moves->count;
}

/* A position on some stickers, with the rules for those. */
typedef struct {
    size_t stickers;
    const Sticker *from;
    const Colour *start, *goal;
    const Illegal *illegal;
    int illegal_count;
} Play;

static bool solves(Play play, const Moves *moves, Colour *position, Colour *next) {
    size_t bytes = play.stickers * sizeof *position;
    memcpy(position, play.start, bytes);
    for (size_t i = 0; i < moves->count; i++) {
        permute(next, position, play.from + moves->steps[i] * play.stickers, (int)play.stickers);
        memcpy(position, next, bytes);
        for (int rule = 0; rule < play.illegal_count; rule++)
            if (position[play.illegal[rule].sticker] == play.illegal[rule].colour) return false;
    }
    return memcmp(position, play.goal, bytes) == 0;
}

/* On the definition's own stickers, unless only another process has those. */
static bool replay(const Job *job, Error *error) {
    const PuzzleInstance *instance = instance_of(job);
    const Definition *definition = instance->definition;
    const Puzzle *puzzle = instance->puzzle;
    Play play = definition ? (Play){(size_t)definition->stickers,
                                    instance->move_set->from,
                                    instance->given,
                                    instance->goal,
                                    definition->illegal,
                                    definition->illegal_count}
                           : (Play){(size_t)puzzle->stickers, puzzle->from,
                                    instance->position,       puzzle->goal,
                                    puzzle->illegal,          puzzle->illegal_count};
    const Moves *moves = &job->search.best;
    for (size_t i = 0; i < moves->count; i++)
        if (moves->steps[i] >= puzzle->moves) return fail_replay(error);
    Colour *positions = malloc((2 * play.stickers + 1) * sizeof *positions);
    if (!positions) return fail_memory(error);
    bool solved = solves(play, moves, positions, positions + play.stickers);
    free(positions);
    return solved || fail_replay(error);
}

static Result *start_result(const Job *job, loyd_status status, const char *word) {
    return puzzle_instance_result(instance_of(job), status, word);
}

static void add_moves(const Job *job, Result *result) {
    const MoveSet *move_set = instance_of(job)->move_set;
    result_integer(result, "length", (int64_t)job->search.best.count);
    if (!move_set) return;
    result_own_text(result, "moves", move_line_print(move_set, &job->search.best));
    result_text(result, "metric", move_set->quarter_turns ? "qtm" : "htm");
}

const Domain puzzle_domain = {
    .name = "position",
    .others = "other positions, moves or goals",
    .move_codes = MAX_PUZZLE_MOVES,
    .length = length,
    .replay = replay,
    .identify = put,
    .put = put,
    .get = get,
    .free = free_instance,
    .result = start_result,
    .add_moves = add_moves,
    .search = puzzle_method_search,
    .proof = {puzzle_proof_begin, puzzle_proof_prepare, puzzle_proof_split, puzzle_proof_perform,
              puzzle_proof_describe, puzzle_proof_join, puzzle_proof_release},
};
