/* loyd_review: verifies someone's moves, finds their mistakes, and shortens them. */
#include "board/parity.h"
#include "solver/play/move_analysis.h"
#include "solver/play/replay.h"
#include "solver/play/shorten.h"
#include "solver/solvability_text.h"
#include "solver/solve/job.h"
#include "solver/solver.h"

/* Of the time limit. Each further board that is judged costs more than the last, so judging gains
 * less from time than shortening does. It gets back what that leaves. */
static const double JUDGING_SHARE = 0.25;

typedef struct {
    const Replay *replay;
    Oracle oracle;
    Judge judge; /* {0} if the board is unsolvable, as no board then has a distance */
    Moves shortened;
    bool shortest;
} Review;

static void shorten_moves(Review *review) {
    Oracle *oracle = &review->oracle;
    const Question *question = oracle->question;
    const Judge *judge = &review->judge;
    if (!moves_copy(&review->shortened, &review->replay->legal)) {
        oracle_no_memory(oracle);
        return;
    }
    if (board_equal(review->replay->end, question->goal)) {
        if (!judge_improve(judge, &review->shortened)) return;
        review->shortest = judge->distance >= 0 && (size_t)judge->distance == judge->best_length;
    }
    if (!review->shortest) review->shortest = shorten(oracle, question->board, &review->shortened);
}

static void examine(Review *review, double start, double seconds) {
    Oracle *oracle = &review->oracle;
    bool solvable = question_solvable(oracle->question);
    if (solvable && !judge_init(&review->judge, oracle, &review->replay->legal)) return;
    oracle->deadline = start + seconds * JUDGING_SHARE;
    if (solvable) judge_run(&review->judge);
    oracle->deadline = start + seconds;
    shorten_moves(review);
    if (solvable) judge_run(&review->judge);
}

static void add_findings(const Review *review, Result *result) {
    const Question *question = review->oracle.question;
    const Judge *judge = &review->judge;
    result_own_text(result, "shortened",
                    print_moves(&review->shortened, question->board, question->notation));
    result_integer(result, "shortened_length",
                   (int64_t)metric_length(question->metric, &review->shortened));
    result_truth(result, "shortened_optimal", review->shortest);
    Result *mistakes = result_list(result, "mistakes");
    for (size_t move = 1; move <= judge->length; move++)
        if (judge_is_mistake(judge, move)) result_integer(mistakes, NULL, (int64_t)move);
    result_truth(result, "complete", judge->mistakes && (!judge->unknown || !judge->length));
    if (!judge->mistakes)
        verdict_add(result, question->board, question->goal,
                    parity_inversions(question->board, question->goal, NULL));
}

static Result *review_replay(loyd_solver *solver, const Question *question, const Replay *replay,
                             double start) {
    const Options *options = &solver->options;
    Workshop *workshop = solver_workshop(solver);
    if (!workshop) return NULL;
    workshop_trim(workshop);
    Watch watch;
    solver_watch(solver, &watch);
    Review review = {.replay = replay};
    oracle_open(&review.oracle, workshop, options, question, &watch, 0);
    examine(&review, start, job_time_limit(options, question->board->shape));
    Result *result = review.oracle.failed ? NULL : replay_result(replay, question, options->show);
    if (result) add_findings(&review, result);
    judge_release(&review.judge);
    moves_free(&review.shortened);
    return oracle_close(&review.oracle, result);
}

loyd_result *loyd_review(loyd_solver *solver, const loyd_board *board, const char *moves) {
    enum { COPIES = 4 }; /* the moves and the shortened ones, here and in the caller's hands */
    return replay_answer(solver, board, moves, review_replay, COPIES);
}
