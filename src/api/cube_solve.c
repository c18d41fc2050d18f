/* The public calls that solve cubes. Neighbours under the usual rules make a batch, and any other
 * cube is answered by itself. */
#include <string.h>

#include "api/cube_open.h"
#include "api/cube_question.h"
#include "api/solving.h"
#include "cube/solve/cube_domain.h"
#include "loyd/cube.h"

typedef struct {
    const char *const *texts;
    const char *const *sources; /* may be NULL */
    size_t first, count;        /* of those yet to be answered */
} Cubes;

static Result *open_next(CubeInstance *instance, const Options *options, const Cubes *cubes,
                         size_t ahead) {
    size_t index = cubes->first + ahead;
    return cube_open(instance, options, cubes->texts[index],
                     cubes->sources ? cubes->sources[index] : NULL);
}

static void open_job(const Solving *solving, const void *cubes, size_t index, Job *job) {
    CubeInstance instance;
    Result *refusal = open_next(&instance, solving->options, cubes, index);
    if (refusal)
        *job = (Job){&cube_domain, .refusal = refusal, .done = true};
    else
        cube_job_open(job, solving->batch.resources, &solving->options->limits, instance);
}

/* Progress doesn't count a lone cube, as the call doesn't know how many its caller has. */
static bool solve_batch(loyd_solver *solver, const Cubes *cubes, size_t count, Taker *take,
                        void *context) {
    static const InputKind cube_inputs = {&cube_domain, open_job, mark_cubes, NULL};
    Solving solving;
    solving_begin(&solving, solver, &solver->options, &cube_inputs, count, take, context);
    if (count == 1) solving.monitor.total = 0;
    return solving_share(&solving) && solving_run(&solving, cubes, count);
}

static bool take_and_go_on(Result *result, Taker *take, void *context) {
    const char *reason = loyd_text(result, "reason");
    bool interrupted = reason && strcmp(reason, "interrupted") == 0;
    return take(context, result) && !interrupted;
}

/* Answers the batch that comes first, which may be empty, and the cube that ends it. */
static bool solve_some(loyd_solver *solver, Cubes *cubes, Taker *take, void *context) {
    CubeInstance instance;
    Result *refusal = NULL;
    size_t usual = 0;
    for (; usual < cubes->count; usual++) {
        refusal = open_next(&instance, &solver->options, cubes, usual);
        if (refusal || solver->options.all || !cube_rules_are_usual(&instance.entry.rules)) break;
        cube_entry_free(&instance.entry);
    }
    bool going = !usual || solve_batch(solver, cubes, usual, take, context);
    if (usual == cubes->count) return false;
    cubes->first += usual + 1;
    cubes->count -= usual + 1;
    if (going)
        going = take_and_go_on(refusal ? refusal : cube_question_answer(solver, &instance), take,
                               context);
    else
        loyd_result_free(refusal);
    if (!refusal) cube_entry_free(&instance.entry);
    return going;
}

loyd_status loyd_cube_solve_many(loyd_solver *solver, const char *const *cubes,
                                 const char *const *sources, size_t count, loyd_callback *receive,
                                 void *context) {
    Delivery delivery = {receive, context, LOYD_OK};
    Cubes left = {cubes, sources, 0, count};
    while (solve_some(solver, &left, deliver_result, &delivery)) {
    }
    return delivery.highest;
}

loyd_result *loyd_cube_solve(loyd_solver *solver, const char *cube, const char *source) {
    Result *result = NULL;
    solve_some(solver, &(Cubes){&cube, &source, 0, 1}, keep_result, (void *)&result);
    return result_finish(result);
}
