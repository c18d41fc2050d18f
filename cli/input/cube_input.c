#include "input/cube_input.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/operand.h"
#include "loyd/cube.h"
#include "os/path.h"

enum { FACELETS = 54, LONGEST_NAME = 40 };

/* A cube weighs this much, and more for its text. */
enum { CUBE_WEIGHT = 64, BYTES_PER_WEIGHT = 4 };

typedef struct {
    Batch batch;
    CubeAnswerer *answer;
    const void *context;
    loyd_cube_reader *reader;
    size_t typed;
} CubeInput;

static void answer_batch(Batch *batch) {
    const CubeInput *input = (const CubeInput *)batch;
    input->answer(batch->session, (CubeText *const *)batch->items, batch->count, input->context);
}

/* Returns where the next string goes. */
static char *put_string(char *place, const char *string) {
    size_t size = strlen(string) + 1;
    memcpy(place, string, size);
    return place + size;
}

/* The copy is one block, with its strings. False if out of memory. */
static bool add_cube(CubeInput *input, CubeText cube) {
    size_t bytes = strlen(cube.text) + strlen(cube.source) + (cube.moves ? strlen(cube.moves) : 0);
    CubeText *copy = malloc(sizeof *copy + bytes + 3);
    if (!copy) return false;
    char *text = (char *)(copy + 1);
    char *source = put_string(text, cube.text);
    char *moves = put_string(source, cube.source);
    put_string(moves, cube.moves ? cube.moves : "");
    *copy = (CubeText){text, source, cube.moves ? moves : NULL};
    batch_add(&input->batch, copy, CUBE_WEIGHT + bytes / BYTES_PER_WEIGHT);
    return true;
}

static bool take_typed(void *context, const char *text) {
    CubeInput *input = context;
    Source source = argument_source(++input->typed);
    return add_cube(input, (CubeText){text, source.text, NULL});
}

/* What is no cube is answered in its place, after the cubes before it. */
static bool receive(void *context, const loyd_result *read) {
    CubeInput *input = context;
    CubeText cube = {loyd_text(read, "cube"), loyd_text(read, "source"), loyd_text(read, "moves")};
    if (cube.text && add_cube(input, cube)) return !session_stopped();
    batch_flush(&input->batch);
    input->batch.answered = true;
    if (session_stopped()) return false;
    if (cube.text) {
        session_fail_memory(input->batch.session);
        session_halt();
    } else {
        session_receive(input->batch.session, read);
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
                                .holds_first = batch_holds_first,
                                .flush = batch_flush};

void answer_cubes(Session *session, CubeAnswerer *answer, const void *context, size_t batch_size) {
    /* Options that don't suit the cube are one error, before any input. */
    loyd_result *trial = loyd_cube_verify(session->solver, "", "", NULL);
    if (loyd_has(trial, "error")) {
        session_take(session, trial);
        return;
    }
    loyd_result_free(trial);
    static const BatchKind kind = {answer_batch, free, NULL};
    CubeInput input = {{session, &kind, .capacity = batch_size}, answer, .context = context};
    batch_read(&input.batch, &CUBES);
}
