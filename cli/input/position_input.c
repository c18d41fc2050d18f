#include "input/position_input.h"

#include <string.h>

#include "input/operand.h"
#include "os/path.h"

/* A position weighs this much, and more for its text. */
enum { POSITION_WEIGHT = 64, BYTES_PER_WEIGHT = 4 };

typedef struct {
    Batch batch;
    PositionAnswerer *answer;
    const void *context;
    loyd_position_reader *reader;
    size_t typed;
} PositionInput;

static void answer_batch(Batch *batch) {
    const PositionInput *input = (const PositionInput *)batch;
    input->answer(batch->session, (loyd_position *const *)batch->items, batch->count,
                  input->context);
}

static void free_position(void *position) {
    loyd_position_free(position);
}

static void add_position(PositionInput *input, loyd_position *position) {
    size_t bytes = strlen(loyd_position_text(position));
    batch_add(&input->batch, position, POSITION_WEIGHT + bytes / BYTES_PER_WEIGHT);
}

static bool take_typed(void *context, const char *text) {
    PositionInput *input = context;
    add_position(input, loyd_position_new(text, argument_source(++input->typed).text));
    return true;
}

static void open_reader(void *context, const char *name) {
    ((PositionInput *)context)->reader = loyd_position_reader_new(name);
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    PositionInput *input = context;
    if (!input->reader) return false;
    bool fed = loyd_position_reader_feed(input->reader, bytes, size, next) == LOYD_OK;
    for (loyd_position *position = NULL; (position = loyd_position_reader_next(input->reader));)
        add_position(input, position);
    return fed;
}

static void close_reader(void *context) {
    loyd_position_reader_free(((PositionInput *)context)->reader);
}

bool position_names_file(const Session *session, const char *word) {
    if (is_path_among_moves(word)) return true;
    if (!file_exists(word)) return false;
    loyd_position *position = loyd_position_new(word, NULL);
    loyd_result *result = loyd_puzzle_verify(session->solver, session->puzzle, position, "");
    bool is_position = loyd_result_status(result) <= LOYD_NO;
    loyd_result_free(result);
    loyd_position_free(position);
    return !is_position;
}

static bool is_typed_position(const Session *session, const char *word) {
    return !position_names_file(session, word);
}

static WordKind judge_word(const Session *session, const char *word) {
    if (position_names_file(session, word)) return WORD_FILE;
    return strpbrk(word, " \n{") ? WORD_WHOLE : WORD_PART;
}

static bool join_position(const Session *session, char *const *words, size_t count, Text *typed) {
    return join_moves(session, judge_word, words, count, typed);
}

static const InputKind POSITIONS = {.things = "scrambles",
                                    .join_typed = join_position,
                                    .is_typed = is_typed_position,
                                    .take_typed = take_typed,
                                    .open = open_reader,
                                    .take = take,
                                    .close = close_reader,
                                    .holds_first = batch_holds_first,
                                    .flush = batch_flush};

void answer_positions(Session *session, PositionAnswerer *answer, const void *context,
                      size_t batch_size) {
    static const BatchKind kind = {answer_batch, free_position, NULL};
    PositionInput input = {{session, &kind, .capacity = batch_size}, answer, .context = context};
    batch_read(&input.batch, &POSITIONS);
}
