/* Picks a board's course by trial. Single views run a small iteration first, if the budget allows,
 * and the best are paired. Then all pairs run one, and the best third of them the next, for as long
 * as the budget lasts. */
#include "solver/proof/parallel_ida_internal.h"

/* Of the next iteration's expected cost. The first choice gains the most. */
static const double FIRST_SHARE = 0.3;
static const double LATER_SHARE = 0.08;

/* Fewer nodes than this say too little about a course. */
static const double LEAST_TRIAL = 3000;

enum {
    SINGLE_GROWTH = 3, /* how many times larger a tree is with one view than with two */
    LEADING_VIEWS = 3, /* in each direction, these are paired with the others of the best */
    PAIRED_VIEWS = 6,
    FORMER_COURSES = 4,
    BUSY_HANDS = 16, /* trials keep about this many busy, and the budget pays for the idle too */
};

typedef struct {
    Proof *proof;
    double nodes, seconds; /* left to spend, on trials and on tables */
    Round round;
    double each; /* the nodes that the best course is expected to take under the round's bound */
    uint64_t counts[MAX_COURSES];
} Trials;

/* Adds the course to the round, if the budget can pay for its tables. */
static void enter(Trials *trials, Course course) {
    Round *round = &trials->round;
    for (int i = 0; i < round->course_count; i++)
        if (round->courses[i] == course) return;
    if (round->course_count < MAX_COURSES &&
        proof_buy(trials->proof, course, round->pruning, &trials->seconds))
        round->courses[round->course_count++] = course;
}

/* Picks the highest bound at which that many trials take a third of the budget; false if they would
 * then be too small. */
static bool aim(Trials *trials, int count) {
    trials->round.bound = trials->proof->search->lower_bound - 2;
    trials->each = (double)trials->proof->progress->last_nodes;
    while (trials->each * count > trials->nodes / 3) {
        trials->each /= GROWTH;
        trials->round.bound -= 2;
    }
    return trials->each >= LEAST_TRIAL;
}

/* Leaves the courses sorted, best first; the earlier wins a tie. */
static Ending run(Trials *trials, double most_nodes) {
    Round *round = &trials->round;
    round->size = (uint64_t)(most_nodes + LEAST_TRIAL);
    round->tasks = (size_t)round->course_count;
    uint64_t *counts = trials->counts;
    Ending ending = proof_round(trials->proof, round, 0, counts);
    for (int i = 0; ending == SEARCH_EXHAUSTED && i < round->course_count; i++) {
        Course course = round->courses[i];
        uint64_t count = counts[i];
        trials->nodes -= (double)count;
        int place = i;
        for (; place && counts[place - 1] > count; place--) {
            round->courses[place] = round->courses[place - 1];
            counts[place] = counts[place - 1];
        }
        round->courses[place] = course;
        counts[place] = count;
    }
    return ending;
}

static void enter_pairs(Trials *trials, const Round *singles, bool reversed) {
    int views[PAIRED_VIEWS];
    int count = 0;
    for (int i = 0; i < singles->course_count / 2 && count < PAIRED_VIEWS; i++)
        if (course_reversed(singles->courses[i]) == reversed)
            views[count++] = course_first(singles->courses[i]);
    for (int i = 0; i < count && i < LEADING_VIEWS; i++)
        for (int j = i + 1; j < count; j++) enter(trials, course_of(reversed, views[i], views[j]));
}

static Ending enter_courses(Trials *trials) {
    const Proof *proof = trials->proof;
    int views = proof->courses->views;
    Round singles = {0};
    if (proof->ranked > 1 && aim(trials, 2 * views * SINGLE_GROWTH)) {
        for (int i = 0; i < 2 * views; i++) enter(trials, course_of(i % 2, i / 2, i / 2));
        Ending ending = run(trials, trials->each * 2 * SINGLE_GROWTH);
        if (ending != SEARCH_EXHAUSTED) return ending;
        singles = trials->round;
        trials->round.course_count = 0;
    }
    for (int i = 0; i < proof->ranked && i < FORMER_COURSES; i++) enter(trials, proof->ranking[i]);
    for (int i = 0; !singles.course_count && i < views; i++)
        enter(trials, course_of(i % 2, i / 2 * 2, i / 2 * 2 + 1));
    enter_pairs(trials, &singles, false);
    enter_pairs(trials, &singles, true);
    return SEARCH_EXHAUSTED;
}

static void adopt_best(const Trials *trials) {
    Proof *proof = trials->proof;
    const Round *round = &trials->round;
    memcpy(proof->ranking, round->courses, sizeof proof->ranking);
    if (round->courses[0] == proof->progress->course) return;
    proof->progress->course = round->courses[0];
    proof->progress->last_nodes = trials->counts[0];
    for (int bound = round->bound + 2; bound < proof->search->lower_bound; bound += 2)
        proof->progress->last_nodes *= GROWTH;
}

Ending proof_choose_course(Proof *proof) {
    if (proof->plain || !proof->courses->views) return SEARCH_EXHAUSTED;
    Trials trials = {.proof = proof,
                     .nodes =
                         proof_expected(proof) * (proof->ranked > 1 ? LATER_SHARE : FIRST_SHARE),
                     .seconds = proof_seconds(proof, proof_expected(proof) * FIRST_SHARE),
                     .round = {.kind = ROUND_TRIAL, .pruning = SHALLOW_PRUNING}};
    if (proof->hands > BUSY_HANDS) trials.nodes = trials.nodes * BUSY_HANDS / proof->hands;
    Round *round = &trials.round;
    Ending ending = enter_courses(&trials);
    int entered = round->course_count;
    if (ending != SEARCH_EXHAUSTED || !aim(&trials, entered)) return ending;
    for (; round->course_count > 1 && round->bound < proof->search->lower_bound;
         round->bound += 2) {
        ending = run(&trials, 2 * trials.each);
        if (ending != SEARCH_EXHAUSTED || trials.counts[0] >= round->size) break;
        adopt_best(&trials);
        proof->ranked = entered;
        trials.each = (double)trials.counts[0] * GROWTH;
        round->course_count = (round->course_count + 2) / 3;
        while (trials.counts[round->course_count - 1] >
               2 * trials.counts[0] + (uint64_t)LEAST_TRIAL)
            round->course_count--;
        if (trials.each * round->course_count > trials.nodes) break;
    }
    return ending;
}
