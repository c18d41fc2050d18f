/* loyd: shortest solutions to sliding-tile puzzles.
 *
 *     loyd_result *result = loyd_solve_text("1 2 3/4 5 6/0 7 8");
 *     puts(loyd_text(result, loyd_result_status(result) == LOYD_OK ? "moves" : "status"));
 *     loyd_result_free(result);
 *
 * Options go in by the names of the command's flags, and answers come out with the fields of its
 * JSON; docs/command.md lists both. These rules hold for every function that doesn't say otherwise:
 *
 * Ownership. A pointer returned without `const` is the caller's, to be given to the matching
 * `_free` function; each of those accepts NULL. Arguments are copied or only borrowed for the call.
 *
 * Errors. The library prints nothing and never exits. A call that returns a result never returns
 * NULL: a failure, even to allocate, is a result whose "error" field says why. After a failure the
 * solver is still fit for use. A solver, a reader or a callback must not be NULL.
 *
 * Threads. A solver or a reader serves one call at a time; any number may work side by side, also
 * on one table cache. Boards and results never change, so threads may share them. Callbacks run on
 * the calling thread, and must not use the solver that called them. No thread outlives a call, but
 * those of a device's driver. */
#ifndef LOYD_H
#define LOYD_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define LOYD_VERSION "0.1.0"

/* The LOYD_VERSION that the library was built with: a constant. Can't fail; any thread. */
const char *loyd_version(void);

/* ---- Results ----
 * None of these can fail, and any number of threads may read one result. */

/* How a request ended. The values are the command's exit codes. */
typedef enum loyd_status {
    LOYD_OK = 0,        /* answered */
    LOYD_NO = 1,        /* the answer is no: unsolvable, not a solution, a damaged table */
    LOYD_BAD_INPUT = 2, /* a board, moves or an option made no sense */
    LOYD_LIMIT = 3,     /* stopped by time, memory, another limit or the listener */
    LOYD_FAILED = 4     /* the system failed us: I/O or memory */
} loyd_status;

/* A record of named fields: numbers, truth values, text, and lists of those or of records. */
typedef struct loyd_result loyd_result;

/* LOYD_FAILED for NULL. */
loyd_status loyd_result_status(const loyd_result *result);

/* These read one field. With `field` NULL they read `result` itself, as a list's item needs. A
 * field that is missing or of another type gives false, 0 or NULL, and so does a NULL `result`.
 * What they return is borrowed, and lives as long as the result that the caller owns. */
bool loyd_has(const loyd_result *result, const char *field);
double loyd_number(const loyd_result *result, const char *field); /* true is 1, false 0 */
const char *loyd_text(const loyd_result *result, const char *field);
size_t loyd_count(const loyd_result *result, const char *field);
const loyd_result *loyd_item(const loyd_result *result, const char *field, size_t index);

/* Writes the result as one line of JSON, without a newline. Like snprintf, it writes at most
 * `size` bytes with the final NUL, and returns the length of the whole. */
size_t loyd_json(const loyd_result *result, char *buffer, size_t size);

/* Also ends all that was borrowed from it. No other thread may still be reading it. */
void loyd_result_free(loyd_result *result);

/* Receives a result, borrowed until it returns. Returning false stops the call in progress. */
typedef bool loyd_callback(void *context, const loyd_result *result);

/* ---- Solvers ----
 * Each of these is a call that the solver serves, so one thread at a time. */

/* Holds options, and keeps tables in memory between calls. */
typedef struct loyd_solver loyd_solver;

/* The caller's; NULL if out of memory. */
loyd_solver *loyd_solver_new(void);

/* Its boards and results stay valid. */
void loyd_solver_free(loyd_solver *solver);

/* Sets an option, as in loyd_set(solver, "memory", "500M"); the value is copied. A switch takes
 * "true" or "false", and NULL restores the default. Setting "memory", "threads", "tables" or
 * "portable" empties the solver's memory of tables. A "checkpoint" stays locked, and takes each
 * call's boards after the last call's, until that option is set again. On LOYD_BAD_INPUT or
 * LOYD_FAILED the option keeps its value, and loyd_error says why. */
loyd_status loyd_set(loyd_solver *solver, const char *option, const char *value);

/* Lists the "options", each with its "name", the "kind" of its value ("switch", "number", "text",
 * "shape", "board" or "path"), what the command's help calls that "value" and says in "help", the
 * usual "choices", and which of "board", "cube" and "puzzle" it "applies_to". "tiles_only" is true
 * if the cube is not among those. The caller's; any thread. */
loyd_result *loyd_options(void);

/* A "metric" or a "goal" may be one that only loyd/puzzle.h can use, and then every board is
 * answered with an error. This tells beforehand: LOYD_BAD_INPUT if so, and loyd_error says why. */
loyd_status loyd_check_board_options(loyd_solver *solver);

/* Why a call that says so last failed. Borrowed until the solver's next call. */
const char *loyd_error(const loyd_solver *solver);

/* Messages name options as the command's flags. For a program that spells them otherwise, this cuts
 * a message that came from `solver` into "parts". Each is plain "text"; an "option" with the
 * "values" offered for it, as in "--notation blank or tile"; or a "command" to run in a shell. What
 * the message quotes of the user's input or paths is always "text". The caller's. It only reads the
 * solver's options, so a callback may call it. */
loyd_result *loyd_message_parts(const loyd_solver *solver, const char *message);

/* During long calls, `listener` gets events some 20 times a second; returning false interrupts the
 * call, which then reports what it knows. To stop a call from another thread, set an atomic flag
 * that the listener reads. An event's "status" is one of:
 *   "progress"  "task" says what is being done, and "fraction", if present, how much of it is;
 *               "done" and "total", if present, count the call's boards; "helper_nodes", if
 *               present, the nodes of the proofs' tasks that a cluster's helpers have done
 *   "note"      "message" is a line for the user, such as that a damaged table was rebuilt
 * The solver keeps both pointers until the next loyd_listen; a NULL listener hears nothing. */
void loyd_listen(loyd_solver *solver, loyd_callback *listener, void *context);

/* A heuristic of your own, such as a trained model. It gets `count` boards, whose tiles lie one
 * board after another as for loyd_board_new, and gives each an estimate from 0 up. Anything else,
 * such as NaN, is LOYD_BAD_INPUT. Returning false interrupts the call. */
typedef bool loyd_heuristic(void *context, int width, int height, const int *tiles, size_t count,
                            double *estimates);

/* From now on it orders the searches of boards, which go one at a time; NULL ends that. The
 * "method" must be "astar", as "auto" then is, "weighted-astar", "best-first" or "beam", and the
 * "batch" option says how many nodes are expanded for each call. `admissible` vouches that it never
 * overestimates. Without that, "optimal" and "lower_bound" rest only on the "heuristic" option's
 * value for the start. The solver keeps both pointers. */
void loyd_use_heuristic(loyd_solver *solver, loyd_heuristic *heuristic, void *context,
                        bool admissible);

/* ---- Boards ----
 * Any thread may make or read a board. One that takes a solver only reads its options. */

/* A board, or the reason why some input is not one: every call answers the latter with an "error"
 * result, in its place among the others. A NULL board is answered as a failure to allocate. So
 * the two that make a board need no check. */
typedef struct loyd_board loyd_board;

/* The one board in `text`, in any form that the command reads; the caller's. `solver` gives the
 * "size" option, and "goal" and "notation" for a scramble written as moves; it may be NULL. */
loyd_board *loyd_board_parse(const loyd_solver *solver, const char *text);

/* From width * height tiles in reading order, where 0 is the blank; the caller's. Each
 * number comes once: a board with equal or other labels is made by loyd_board_parse. */
loyd_board *loyd_board_new(int width, int height, const int *tiles);

/* 0 if the input was not a board. */
int loyd_board_width(const loyd_board *board);
int loyd_board_height(const loyd_board *board);

/* Counted from 0 at the top left; -1 if there is no such cell, or its tile's label is no number. */
int loyd_board_tile(const loyd_board *board, int column, int row);

void loyd_board_free(loyd_board *board);

/* The "text" in a file's bytes, as UTF-8, for a goal or moves; LOYD_BAD_INPUT if they are not
 * text. The caller's. */
loyd_result *loyd_decode(const void *bytes, size_t size);

/* ---- Readers ----
 * A reader finds the boards in a stream of any length, in bounded memory. One thread at a time. */

typedef struct loyd_reader loyd_reader;

/* What follows the bytes given to a reader. */
typedef enum loyd_stream {
    LOYD_STREAM_MORE,  /* more bytes */
    LOYD_STREAM_PAUSE, /* nothing for now: the writer may be waiting for an answer */
    LOYD_STREAM_END    /* nothing */
} loyd_stream;

/* `name` goes into each board's "source". `solver` is as for loyd_board_parse. The
 * caller's; NULL if out of memory. */
loyd_reader *loyd_reader_new(const loyd_solver *solver, const char *name);

/* Takes the next bytes, cut anywhere. Returns LOYD_OK, or LOYD_FAILED if out of memory. */
loyd_status loyd_reader_feed(loyd_reader *reader, const void *bytes, size_t size, loyd_stream next);

/* The next board, which is the caller's; or NULL if the bytes so far hold no more. Drain them after
 * each feed. */
loyd_board *loyd_reader_next(loyd_reader *reader);

/* Also frees the boards not yet taken. */
void loyd_reader_free(loyd_reader *reader);

/* ---- Questions ----
 * Each result returned is the caller's. Its status is LOYD_BAD_INPUT for a bad board, goal or
 * moves, and LOYD_FAILED if the system failed; LOYD_NO if a search is asked of an unsolvable board,
 * and LOYD_LIMIT if one is stopped without an answer. One call at a time for each solver. */

/* Solves the board in `text` with default options, on a solver of its own, so any thread may. For
 * more than one board, keep a solver. */
loyd_result *loyd_solve_text(const char *text);

/* Finds a shortest solution; "optimal" is true only if that is proven. */
loyd_result *loyd_solve(loyd_solver *solver, const loyd_board *board);

/* Solves boards on all threads, and lends `receive` each result in order, as soon as it is known.
 * When interrupted, it answers the boards it had begun. Returns the highest status. */
loyd_status loyd_solve_many(loyd_solver *solver, loyd_board *const *boards, size_t count,
                            loyd_callback *receive, void *context);

/* How many boards of a stream to give loyd_solve_many at a time: enough to keep its threads busy,
 * and few enough to stay within the "memory" option. Can't fail. */
size_t loyd_batch_size(const loyd_solver *solver);

/* Labels `count` boards, whose tiles lie one board after another as for loyd_board_new. Each gets
 * the proven length of its shortest solution in `distances`, or -1 if it has none yet; there is no
 * time limit unless the "time" option sets one. The result is "solved" if all are labelled, and
 * otherwise the answer for a board that isn't, with its number in "source". A bad or unsolvable
 * board is found before any search starts. */
loyd_result *loyd_distances(loyd_solver *solver, int width, int height, const int *tiles,
                            size_t count, int *distances);

/* As loyd_distances, and each board also gets four of `best`, for the blank's moves up, down, left
 * and right: true for every one that starts a shortest solution, or whose slide does. A board that
 * isn't `solvable` is no error. It has -1 and no best move, as has one that a limit or an
 * interruption left with any of that unproven. The "time" option limits each search: the board's,
 * and one for each other first move. */
loyd_result *loyd_label(loyd_solver *solver, int width, int height, const int *tiles, size_t count,
                        int *distances, bool *best, bool *solvable);

/* Says whether the goal can be reached (LOYD_OK) or not (LOYD_NO), and why. */
loyd_result *loyd_check(loyd_solver *solver, const loyd_board *board);

/* Replays `moves`; if NULL, those that were read with the board. LOYD_NO unless they solve it; the
 * board that they lead to is in "end" either way. */
loyd_result *loyd_verify(loyd_solver *solver, const loyd_board *board, const char *moves);

/* Solves, and lists in "best" every first move that starts a shortest solution. Unproven, it is
 * the first move of the best solution known. Following the first, hint after hint, reaches the
 * goal. */
loyd_result *loyd_hint(loyd_solver *solver, const loyd_board *board);

/* Replays `moves` as loyd_verify does, finds the "mistakes" among them, and shortens them. With
 * the "stages" option it also splits them into "stages", each beside the best way through it. */
loyd_result *loyd_review(loyd_solver *solver, const loyd_board *board, const char *moves);

/* A random solvable "board" for the "size" (4x4 unless set), "goal" and "distance" options. Each
 * call gives the next of a sequence, which setting the "seed" option starts afresh. A distance that
 * no board has is LOYD_BAD_INPUT, and one not reached in time is LOYD_LIMIT. With a distance,
 * "distribution" is "uniform" if each board of that distance was as likely. */
loyd_result *loyd_scramble(loyd_solver *solver);

/* Solves as loyd_solve does, and lists the search's first "steps". */
loyd_result *loyd_explain(loyd_solver *solver, const loyd_board *board);

/* The value of the "heuristic" option for a board, and its parts. */
loyd_result *loyd_estimate(loyd_solver *solver, const loyd_board *board);

/* That value for each of `count` boards, which lie as for loyd_distances; -1 for one that can't
 * reach the goal. The result is "estimated" if all have theirs. Otherwise it is an interruption or
 * an error, such as for the first bad board, with its number in "source". */
loyd_result *loyd_estimates(loyd_solver *solver, int width, int height, const int *tiles,
                            size_t count, int *values);

/* Solves the boards with the "method" ("auto" is "ida") and "heuristic" options, and sums up how
 * they did. Options that the method has no use for are no error here, but are listed as "ignored",
 * even if there are no boards. */
loyd_result *loyd_compare(loyd_solver *solver, loyd_board *const *boards, size_t count);

/* ---- Devices ---- */

/* Lends `receive` a result for each device that proofs can run on, GPUs first: its "number" for the
 * "device" option, its "name", its "kind" ("gpu" or "cpu") and the "bytes" of its memory. A machine
 * with no driver has none, which is LOYD_OK too. Drivers stay loaded, with any threads of their
 * own, until the process ends. One call at a time for each solver. */
loyd_status loyd_devices(loyd_solver *solver, loyd_callback *receive, void *context);

/* ---- Clusters ----
 * A leader's solver can share its work with helpers in other processes, over any transport that
 * delivers messages whole and in order; loyd-mpi is one. The leader is rank 0, and its helpers are
 * ranks 1 and up. All must run the same version of loyd, and trust one another. The two callbacks
 * run only on the thread that called the solver. */

/* Copies a message and sets it on its way, without waiting for the other side. */
typedef bool loyd_sender(void *context, int to, const void *bytes, size_t size);

/* The next message, valid until the next call; or NULL at once if none is waiting. */
typedef const void *loyd_receiver(void *context, int *from, size_t *size);

/* From now on, solving also uses that many helpers; the solver keeps the three pointers. It waits
 * for work that a helper has taken, so stop it through the listener if one is lost. A helper may
 * start late: while `send` refuses its first message the leader goes on alone, and tries again
 * during long proofs and batches. On failure loyd_error says why. */
loyd_status loyd_lead(loyd_solver *solver, int helpers, loyd_sender *send, loyd_receiver *receive,
                      void *context);

/* Works for the leader, with its options, until the listener returns false. On failure loyd_error
 * says why. */
loyd_status loyd_serve(loyd_solver *solver, loyd_sender *send, loyd_receiver *receive,
                       void *context);

/* ---- The table cache ----
 * Each lends `receive` one result for each table, or an "error", and returns the highest status.
 * Other solvers and processes may use the cache meanwhile. */

/* Builds the tables of the "heuristic" option, or else all that solving would use, for the "size"
 * (4x4 unless set), "goal" and "metric" options. */
loyd_status loyd_table_build(loyd_solver *solver, loyd_callback *receive, void *context);

/* Describes the cached tables from their headers. */
loyd_status loyd_table_list(loyd_solver *solver, loyd_callback *receive, void *context);

/* Reads every cached table in full, and checks it; LOYD_NO if one is damaged. */
loyd_status loyd_table_verify(loyd_solver *solver, loyd_callback *receive, void *context);

/* Removes the table `file`, or if NULL every table and hint's plan. Touches only loyd's own files.
 */
loyd_status loyd_table_remove(loyd_solver *solver, const char *file, loyd_callback *receive,
                              void *context);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
