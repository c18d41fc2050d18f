#include "input/cube_input.h"

#include <ctype.h>
#include <string.h>

#include "input/operand.h"
#include "input/stream.h"
#include "loyd/cube.h"
#include "output/output.h"

enum { FACELETS = 54, LONGEST_NAME = 40 };

/* The first cube waits until it is known whether another follows. */
typedef struct {
    Session *session;
    CubeAsker *ask;
    const void *context;
    loyd_cube_reader *reader;
    size_t count, typed;
    bool waiting, has_moves;
    Text cube, source, moves;
} CubeInput;

static void answer_waiting(CubeInput *input) {
    if (!input->waiting || session_stopped()) return;
    input->waiting = false;
    CubeText cube = {text_string(&input->cube), text_string(&input->source),
                     input->has_moves ? text_string(&input->moves) : NULL};
    if (input->cube.failed || input->source.failed || input->moves.failed) {
        session_fail_memory(input->session);
        session_halt();
        return;
    }
    loyd_result *result = input->ask(input->session->solver, cube, input->context);
    session_take(input->session, result);
}

static void add_cube(CubeInput *input, CubeText cube) {
    answer_waiting(input);
    input->cube.length = input->source.length = input->moves.length = 0;
    text_format(&input->cube, "%s", cube.text);
    text_format(&input->source, "%s", cube.source);
    if (cube.moves) text_format(&input->moves, "%s", cube.moves);
    input->has_moves = cube.moves != NULL;
    input->waiting = true;
    if (input->count++) answer_waiting(input);
}

static bool take_typed(void *context, const char *text) {
    CubeInput *input = context;
    Source source = argument_source(++input->typed);
    add_cube(input, (CubeText){text, source.text, NULL});
    return true;
}

static bool receive(void *context, const loyd_result *read) {
    CubeInput *input = context;
    if (loyd_has(read, "cube")) {
        add_cube(input, (CubeText){loyd_text(read, "cube"), loyd_text(read, "source"),
                                   loyd_text(read, "moves")});
    } else {
        answer_waiting(input);
        input->count++;
        if (!session_stopped()) session_receive(input->session, read);
    }
    return !session_stopped();
}

static void open_reader(void *context, const char *name) {
    ((CubeInput *)context)->reader = loyd_cube_reader_new(name);
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    CubeInput *input = context;
    return input->reader &&
           loyd_cube_reader_feed(input->reader, bytes, size, next, receive, input) == LOYD_OK;
}

static void close_reader(void *context) {
    loyd_cube_reader_free(((CubeInput *)context)->reader);
}

static bool holds_first(void *context) {
    return ((const CubeInput *)context)->waiting;
}

static void flush(void *context) {
    answer_waiting(context);
    output_flush();
}

/* Tried on a solver of its own, since the user's options may be at fault. */
static bool reads_as_cube(const char *word) {
    loyd_solver *solver = loyd_solver_new();
    if (!solver) return false;
    loyd_result *result = loyd_cube_verify(solver, word, "", NULL);
    bool is_cube = loyd_result_status(result) <= LOYD_NO;
    loyd_result_free(result);
    loyd_solver_free(solver);
    return is_cube;
}

bool cube_names_file(const char *word) {
    if (is_path_among_moves(word)) return true;
    bool resembles_name = islower((unsigned char)*word) && !strpbrk(word, " \n'") &&
                          strlen(word) > strlen("rw2") && strlen(word) < LONGEST_NAME;
    return (resembles_name || file_exists(word)) && !reads_as_cube(word);
}

static bool is_typed_cube(const Session *session, const char *word) {
    (void)session;
    return !cube_names_file(word);
}

static WordKind judge_word(const Session *session, const char *word) {
    (void)session;
    bool is_file = cube_names_file(word);
    if (is_file && (is_path(word) || file_exists(word))) return WORD_FILE;
    return is_file || strchr(word, ' ') || strlen(word) >= FACELETS ? WORD_WHOLE : WORD_PART;
}

static bool join_cube(const Session *session, char *const *words, size_t count, Text *typed) {
    return join_moves(session, judge_word, words, count, typed);
}

static const InputKind CUBES = {.things = "cubes",
                                .join_typed = join_cube,
                                .is_typed = is_typed_cube,
                                .take_typed = take_typed,
                                .open = open_reader,
                                .take = take,
                                .close = close_reader,
                                .holds_first = holds_first,
                                .flush = flush};

void answer_cubes(Session *session, CubeAsker *ask, const void *context) {
    /* Options that don't suit the cube are one error, before any input. */
    loyd_result *trial = loyd_cube_verify(session->solver, "", "", NULL);
    if (loyd_has(trial, "error")) {
        session_take(session, trial);
        return;
    }
    loyd_result_free(trial);
    CubeInput input = {.session = session, .ask = ask, .context = context};
    read_input(session, &CUBES, &input);
    if (input.waiting) session->detailed = true;
    answer_waiting(&input);
    text_free(&input.cube);
    text_free(&input.source);
    text_free(&input.moves);
}
