#include "input/cube_input.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "input/operand.h"
#include "input/stream.h"
#include "loyd/cube.h"
#include "output/output.h"
#include "output/progress.h"

enum { FACELETS = 54, LONGEST_NAME = 40 };

/* The first cube waits until it is known whether another follows. */
typedef struct {
    Session *session;
    CubeAsker *ask;
    const void *context;
    loyd_cube_reader *reader;
    size_t count;
    bool waiting, has_moves;
    Text cube, source, moves;
} Intake;

static void answer_waiting(Intake *intake) {
    if (!intake->waiting || session_stopped()) return;
    intake->waiting = false;
    CubeText cube = {text_string(&intake->cube), text_string(&intake->source),
                     intake->has_moves ? text_string(&intake->moves) : NULL};
    if (intake->cube.failed || intake->source.failed || intake->moves.failed) {
        session_fail_memory(intake->session);
        session_halt();
        return;
    }
    loyd_result *result = intake->ask(intake->session->solver, cube, intake->context);
    progress_end();
    session_receive(intake->session, result);
    loyd_result_free(result);
}

static void add_cube(Intake *intake, CubeText cube) {
    answer_waiting(intake);
    intake->cube.length = intake->source.length = intake->moves.length = 0;
    text_format(&intake->cube, "%s", cube.text);
    text_format(&intake->source, "%s", cube.source);
    if (cube.moves) text_format(&intake->moves, "%s", cube.moves);
    intake->has_moves = cube.moves != NULL;
    intake->waiting = true;
    if (intake->count++) answer_waiting(intake);
}

static void add_typed(Intake *intake, const char *text, size_t number) {
    char source[sizeof "argument:" + 20];
    snprintf(source, sizeof source, "argument:%zu", number);
    add_cube(intake, (CubeText){text, source, NULL});
}

static bool receive(void *context, const loyd_result *read) {
    Intake *intake = context;
    if (loyd_has(read, "cube")) {
        add_cube(intake, (CubeText){loyd_text(read, "cube"), loyd_text(read, "source"),
                                    loyd_text(read, "moves")});
    } else {
        answer_waiting(intake);
        intake->count++;
        if (!session_stopped()) session_receive(intake->session, read);
    }
    return !session_stopped();
}

static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    Intake *intake = context;
    if (intake->reader &&
        loyd_cube_reader_feed(intake->reader, bytes, size, next, receive, intake) == LOYD_OK)
        return !session_stopped();
    answer_waiting(intake);
    session_fail_memory(intake->session);
    return false;
}

static bool holds_first(void *context) {
    return ((const Intake *)context)->waiting;
}

static void flush(void *context) {
    answer_waiting(context);
    output_flush();
}

static void read_stream(Intake *intake, const char *operand) {
    intake->reader = loyd_cube_reader_new(stream_name(operand));
    stream_read(&(Sink){intake->session, "cubes", take, holds_first, flush, intake}, operand);
    loyd_cube_reader_free(intake->reader);
}

bool cube_names_file(loyd_solver *solver, const char *word) {
    bool spaced = strpbrk(word, " \n") != NULL;
    if (is_path(word) && (!spaced || file_exists(word))) return true;
    loyd_result *result = loyd_cube_verify(solver, word, "", NULL);
    bool is_cube = loyd_result_status(result) <= LOYD_NO;
    loyd_result_free(result);
    bool resembles_name = islower((unsigned char)*word) && !spaced && !strchr(word, '\'') &&
                          strlen(word) > strlen("rw2") && strlen(word) < LONGEST_NAME;
    return !is_cube && (resembles_name || file_exists(word));
}

/* Whether the operands are the words of one cube, typed without quotes. */
static bool are_one_cube(const Session *session) {
    bool all_whole = true;
    for (size_t i = 0; i < session->arguments.operand_count; i++) {
        const char *word = session->arguments.operands[i];
        bool is_file = cube_names_file(session->solver, word);
        if (strcmp(word, "-") == 0 || (is_file && (is_path(word) || file_exists(word))))
            return false;
        all_whole = all_whole && (is_file || strchr(word, ' ') || strlen(word) >= FACELETS);
    }
    return !all_whole;
}

static void read_joined(Intake *intake, char *const *words, size_t count) {
    Text typed = {0};
    for (size_t i = 0; i < count; i++) text_format(&typed, "%s%s", i ? " " : "", words[i]);
    const char *cube = text_string(&typed);
    if (typed.failed)
        session_fail_memory(intake->session);
    else
        add_typed(intake, cube, 1);
    text_free(&typed);
}

static void read_each(Intake *intake, char *const *operands, size_t count) {
    for (size_t i = 0, typed = 0; i < count && !session_stopped(); i++) {
        if (strcmp(operands[i], "-") == 0 || cube_names_file(intake->session->solver, operands[i]))
            read_stream(intake, operands[i]);
        else
            add_typed(intake, operands[i], ++typed);
    }
}

void answer_cubes(Session *session, CubeAsker *ask, const void *context) {
    const Arguments *arguments = &session->arguments;
    Intake intake = {.session = session, .ask = ask, .context = context};
    if (!arguments->operand_count) {
        read_stream(&intake, "-");
    } else if (are_one_cube(session)) {
        read_joined(&intake, arguments->operands, arguments->operand_count);
    } else {
        read_each(&intake, arguments->operands, arguments->operand_count);
    }
    if (intake.waiting) session->detailed = true;
    answer_waiting(&intake);
    text_free(&intake.cube);
    text_free(&intake.source);
    text_free(&intake.moves);
}
