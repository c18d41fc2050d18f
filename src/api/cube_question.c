#include "api/cube_question.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/puzzle_query.h"
#include "cube/solve/cube_domain.h"
#include "puzzle/solve/puzzle_all.h"

/* An easy question is settled before the two-phase tables would have been built. */
enum { EASY_NODES = 1 << 20 };

/* For a first solution: a share of the time limit, and at most so many seconds. */
static const double FIRST_SHARE = 0.25, MOST_FIRST_SECONDS = 0.5;

/* Each search is a *stage*, with a job of its own. */
typedef struct {
    Solving solving; /* the stage's, which is what the callbacks get */
    loyd_solver *solver;
    const CubeInstance *instance;
    const CubePuzzle *puzzle;
    PuzzleQuery query;
    Job known;     /* from all stages; its moves are the puzzle's */
    Limits limits; /* the stage's */
    PuzzleStrategy strategy;
    bool lists; /* the stage does, once it has a proof */
    Solutions solutions;
    Result *refusal;
} Question;

static const CubeRules *rules_of(const Question *self) {
    return &self->instance->entry.rules;
}

static bool goal_is_whole(const Question *self) {
    return !rules_of(self)->has_goal || cube_goal_is_whole(&rules_of(self)->goal);
}

/* ---- The answer ---- */

static size_t length(const Job *job, const Moves *moves) {
    (void)job;
    return moves->count;
}

/* On the cube's own model, and against the goal's own facelets. */
static bool replay_moves(const Question *self, const Moves *moves, Error *error) {
    Moves turns = {0};
    if (!cube_puzzle_turns(self->puzzle, moves, &turns)) return fail_memory(error);
    Cube end = turns_play(self->instance->entry.cube, &turns);
    bool sound = cube_rules_are_met(rules_of(self), &end) &&
                 cube_rules_length(rules_of(self), &turns) == moves->count;
    moves_free(&turns);
    return sound || fail_replay(error);
}

static bool replay(const Job *job, Error *error) {
    const Question *self = job->instance;
    for (size_t i = 0; i < self->solutions.count; i++) {
        Moves moves = solutions_at(&self->solutions, i);
        if (!replay_moves(self, &moves, error)) return false;
    }
    return replay_moves(self, &job->search.best, error);
}

static Result *start_result(const Job *job, loyd_status status, const char *word) {
    return cube_instance_result(((const Question *)job->instance)->instance, status, word);
}

static void add_moves(const Job *job, Result *result) {
    const Question *self = job->instance;
    Moves turns = {0};
    if (!cube_puzzle_turns(self->puzzle, &job->search.best, &turns))
        result_text(result, "moves", NULL);
    cube_add_turns(result, rules_of(self), &turns);
    Cube end = turns_play(self->instance->entry.cube, &turns);
    if (rules_of(self)->has_goal) result_text(result, "end", facelets_of(&end).letters);
    moves_free(&turns);
}

static void add_solutions(const Job *job, Result *result) {
    const Question *self = job->instance;
    if (self->solver->options.all)
        puzzle_add_solutions(result, self->puzzle->setup.move_set, &self->solutions);
}

/* Only for answering: no batch runs such a job. */
static const Domain question_domain = {.length = length,
                                       .replay = replay,
                                       .result = start_result,
                                       .add_moves = add_moves,
                                       .add_details = add_solutions};

static Result *unsolvable(const Question *self, const char *reason) {
    char text[256];
    snprintf(text, sizeof text, "The generators cannot %s: %s.",
             rules_of(self)->has_goal ? "take it to the goal" : "solve it", reason);
    Result *result = cube_instance_result(self->instance, LOYD_NO, "unsolvable");
    result_text(result, "explanation", text);
    return result;
}

/* ---- Solutions in hand ---- */

/* Keeps the turns up to where they first meet the goal, if they do and the puzzle has them. False
 * if out of memory. */
static bool offer(Question *self, const Moves *turns) {
    Cube cube = self->instance->entry.cube;
    Moves moves = {0};
    bool stored = true, met = false;
    for (size_t i = 0; stored && !met && i < turns->count;) {
        uint8_t turn = turns->steps[i++];
        int times = cube_puzzle_move(self->puzzle, turn) < 0 && turn_is_half(turn) ? 2 : 1;
        if (times == 2) turn = (uint8_t)turn_clockwise(turn);
        int move = cube_puzzle_move(self->puzzle, turn);
        if (move < 0) break;
        for (; stored && !met && times; times--) {
            stored = moves_add(&moves, (unsigned)move);
            cube = turns_play(cube, &(Moves){&turn, 1, 1});
            met = cube_rules_are_met(rules_of(self), &cube);
        }
    }
    if (stored && met) job_keep(&self->known, &moves);
    moves_free(&moves);
    return stored;
}

/* By faces alone, and as it was written. */
static bool undo_scramble(Question *self) {
    const Moves *scramble = &self->instance->entry.scramble;
    Moves faces = {0}, written = {0};
    bool done = turns_undo(scramble, &faces) && moves_copy(&written, scramble);
    cube_moves_reverse(&written);
    done = done && offer(self, &faces) && offer(self, &written);
    moves_free(&faces);
    moves_free(&written);
    return done;
}

/* A quarter turn of a face changes the corners' parity, so all solutions of a whole cube in those
 * are odd, or all even. */
static void round_bound(Question *self) {
    Search *search = &self->known.search;
    if (search->best.count && rules_of(self)->quarter_turns && self->puzzle->all_faces &&
        goal_is_whole(self))
        search->lower_bound += (search->lower_bound + (int)search->best.count) % 2;
}

/* ---- Stages ---- */

/* Takes over what any stage tells. Returns its job's answer, if that is no search's. */
static Result *learn(Question *self, Job *job) {
    if (job->refusal || !job->policy || job->failed) return result_finish(job_answer(job));
    if (job->status == SEARCH_NO_MEMORY && job->done) return result_finish(NULL);
    Job *known = &self->known;
    known->policy = job->policy;
    known->status = job->status;
    known->done = job->done && !self->solving.monitor.interrupted;
    known->seconds += job->seconds;
    known->schedule.used += job->schedule.used;
    known->search.nodes += job->search.nodes;
    if (job->device) known->device = job->device;
    round_bound(self);
    return NULL;
}

/* The moves that solve it take the given cube to the goal's example. */
static void open_cube(const Solving *solving, const void *question, size_t index, Job *job) {
    (void)index;
    const Question *self = question;
    Cube goal = rules_of(self)->has_goal ? rules_of(self)->goal.example : cube_solved();
    Cube back = cube_inverse(&goal);
    CubeInstance instance = {self->instance->source,
                             {.cube = cube_compose(&back, &self->instance->entry.cube)}};
    cube_job_open(job, solving->batch.resources, &self->limits, instance);
    /* Where its moves are the puzzle's, a short scramble undone needs no search. */
    Moves turns = {0};
    if (job->policy && goal_is_whole(self) &&
        cube_puzzle_turns(self->puzzle, &self->known.search.best, &turns))
        job_keep(job, &turns);
}

/* No solution has fewer quarter turns than the shortest has moves. */
static Result *learn_from_cube(Solving *solving, Job *job) {
    Question *self = (Question *)solving;
    if (!offer(self, &job->search.best)) return result_finish(NULL);
    if (goal_is_whole(self)) search_prove(&self->known.search, job->search.lower_bound);
    return learn(self, job);
}

static void open_puzzle(const Solving *solving, const void *question, size_t index, Job *job) {
    (void)index;
    const Question *self = question;
    puzzle_job_open(job, solving->batch.resources, &self->strategy, &self->limits,
                    &self->query.instance);
    search_prove(&job->search, self->known.search.lower_bound);
}

static Result *learn_from_puzzle(Solving *solving, Job *job) {
    Question *self = (Question *)solving;
    const char *explanation = job->refusal ? loyd_text(job->refusal, "explanation") : NULL;
    if (explanation) return unsolvable(self, explanation);
    Search *known = &self->known.search;
    moves_free(&known->best);
    if (!moves_copy(&known->best, &job->search.best)) return result_finish(NULL);
    search_prove(known, job->search.lower_bound);
    round_bound(self);
    search_prove(&job->search, known->lower_bound);
    if (self->lists && job->policy && !job->failed &&
        !puzzle_list_solutions(job, solving->batch.resources, &solving->monitor,
                               most_solutions(solving->options), &self->solutions))
        return result_finish(NULL);
    return learn(self, job);
}

typedef enum {
    AID,  /* it has only this process, and gives no advice on tables */
    PROOF /* the one stage that has the checkpoint, the devices and the cluster */
} StageRole;

static void run_stage(Question *self, const InputKind *kind, Answerer *answer, StageRole role) {
    Solving *solving = &self->solving;
    if (self->refusal || solving->monitor.interrupted) return;
    solving_begin(solving, self->solver, &self->solver->options, kind, 1, keep_result,
                  (void *)&self->refusal);
    solving->monitor.total = 0;
    solving->answer = answer;
    if (role == AID) solving->batch.task = "searching";
    if (role == AID || solving_share(solving)) solving_run(solving, self, 1);
}

static void search_as_cube(Question *self, StageRole role) {
    static const InputKind kind = {&cube_domain, open_cube, mark_cubes, NULL};
    const Schedule *schedule = &self->known.schedule;
    double share = schedule->limit * FIRST_SHARE;
    self->limits =
        role == PROOF
            ? (Limits){true, schedule->limit, .optimal = schedule->must_prove}
            : (Limits){true, .time = share < MOST_FIRST_SECONDS ? share : MOST_FIRST_SECONDS};
    run_stage(self, &kind, learn_from_cube, role);
}

/* `nodes` is 0 for the last stage. */
static void search_as_puzzle(Question *self, StageRole role, uint64_t nodes) {
    static const InputKind kind = {&puzzle_domain, open_puzzle, mark_puzzles, NULL};
    double left = schedule_left(&self->known.schedule);
    self->limits = (Limits){true, .time = left > 0 ? left : 0};
    self->strategy.general.max_nodes = nodes;
    self->lists = self->solver->options.all && !nodes;
    self->query.instance.solution = &self->known.search.best;
    run_stage(self, &kind, learn_from_puzzle, role);
}

static void search(Question *self) {
    const Job *known = &self->known;
    if (self->puzzle->all_faces && goal_is_whole(self) && !rules_of(self)->quarter_turns) {
        search_as_cube(self, PROOF);
        if (self->solver->options.all && job_is_proven(known)) search_as_puzzle(self, AID, 0);
        return;
    }
    if (self->puzzle->all_faces) {
        search_as_puzzle(self, AID, EASY_NODES);
        if (!job_is_proven(known)) search_as_cube(self, AID);
    }
    search_as_puzzle(self, PROOF, 0);
}

/* ---- Posing it ---- */

/* The group is asked only if no solution is known to exist. */
static bool pose(Question *self) {
    const Cube *cube = &self->instance->entry.cube;
    const PuzzleSetup *setup = &self->puzzle->setup;
    Colour position[FACELETS];
    cube_puzzle_position(self->puzzle, cube, position);
    PuzzleQuery *query = &self->query;
    if (!puzzle_query_open_at(query, setup, position, self->instance->source)) return false;
    if (!cube_rules_are_met(rules_of(self), cube) && !undo_scramble(self))
        return fail_memory(&query->error);
    if (self->puzzle->all_faces || self->known.search.best.count)
        query->instance.solution = &self->known.search.best;
    Monitor monitor;
    solver_monitor(self->solver, &monitor);
    return puzzle_query_decide(query, setup, &monitor);
}

static Result *answer(Question *self) {
    const PuzzleQuery *query = &self->query;
    if (!pose(self)) {
        if (query->error.fault != FAULT_STOPPED)
            return result_error(self->instance->source, &query->error);
        Result *result = cube_instance_result(self->instance, LOYD_LIMIT, "limit");
        result_text(result, "reason", "interrupted");
        result_integer(result, "lower_bound", 0);
        return result;
    }
    if (query->solvability.solvable == SOLVABLE_NO)
        return unsolvable(self, query->solvability.reason);
    search(self);
    return self->refusal ? self->refusal : job_answer(&self->known);
}

Result *cube_question_answer(loyd_solver *solver, const CubeInstance *instance) {
    CubePuzzle *puzzle = &solver->cube_puzzle;
    Error error;
    if (!cube_puzzle_open(puzzle, &instance->entry.rules, &solver->options, &error) ||
        !cube_puzzle_check_goal(puzzle, &error))
        return result_finish(result_error(instance->source, &error));
    Question self = {.solver = solver, .instance = instance, .puzzle = puzzle};
    self.known = (Job){&question_domain, &self, instance->source,
                       .schedule = schedule_of(&solver->options.limits, CUBE_SECONDS)};
    Result *result = answer(&self);
    puzzle_query_close(&self.query);
    moves_free(&self.known.search.best);
    free(self.solutions.moves);
    return result_finish(result);
}
