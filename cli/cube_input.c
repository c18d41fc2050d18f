#include "cube_input.h"

#include <ctype.h>
#include <string.h>

#include "loyd/cube.h"
#include "operand.h"
#include "output.h"
#include "progress.h"
#include "stream.h"

enum { FACELETS = 54, LONGEST_NAME = 40 };
enum { KEPT_OF_LINE = 1 << 17 }; /* enough for the library to refuse it */

/* The first cube waits until it is known whether another follows. */
typedef struct {
    Session *session;
    CubeAsker *ask;
    const void *context;
    size_t count;
    bool waiting;
    Text cube, source;
} Intake;

typedef struct {
    Intake *intake;
    const char *name;
    size_t number;
    Text text;
    bool after_return;
    bool found; /* a cube, in this line or an earlier one */
} Line;

static void answer_waiting(Intake *intake) {
    if (!intake->waiting || session_stopped()) return;
    intake->waiting = false;
    const char *cube = text_string(&intake->cube);
    const char *source = text_string(&intake->source);
    if (intake->cube.failed || intake->source.failed) {
        session_fail_memory(intake->session);
        session_halt();
        return;
    }
    loyd_result *result = intake->ask(intake->session->solver, cube, source, intake->context);
    progress_end();
    session_receive(intake->session, result);
    loyd_result_free(result);
}

static void add_cube(Intake *intake, const char *cube, const char *name, size_t line) {
    answer_waiting(intake);
    intake->cube.length = intake->source.length = 0;
    text_format(&intake->cube, "%s", cube);
    text_format(&intake->source, "%s:%zu", name, line);
    intake->waiting = true;
    if (intake->count++) answer_waiting(intake);
}

/* A line of nothing but gaps would be read as the solved cube. */
static bool holds_cube(const char *line) {
    static const char *const gaps[] = {" ",      "\t",     ",",      ";",      ".",     "\u00A0",
                                       "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps;) {
        bool gap = strncmp(line, gaps[i], strlen(gaps[i])) == 0;
        if (gap) line += strlen(gaps[i]);
        i = gap ? 0 : i + 1;
    }
    return *line && *line != '#' && strncmp(line, "//", 2) != 0;
}

static void end_line(Line *line) {
    Intake *intake = line->intake;
    const char *text = text_string(&line->text);
    line->number++;
    if (line->text.failed) {
        session_fail_memory(intake->session);
        session_halt();
    } else if (holds_cube(text)) {
        line->found = true;
        add_cube(intake, text, line->name, line->number);
    }
    line->text.length = 0;
}

/* False, after reporting it, if the bytes are not text. */
static bool take(void *context, const char *bytes, size_t size, loyd_stream next) {
    Line *line = context;
    Intake *intake = line->intake;
    for (const char *at = bytes; at < bytes + size && !session_stopped(); at++) {
        if (!*at) {
            answer_waiting(intake);
            session_fail(intake->session, LOYD_BAD_INPUT, line->name, "file",
                         "line %zu is not UTF-8 text, so the rest is left unread",
                         line->number + 1);
            return false;
        }
        if (*at == '\r' || (*at == '\n' && !line->after_return)) {
            end_line(line);
        } else if (*at != '\n' && line->text.length < KEPT_OF_LINE) {
            text_add(&line->text, at, 1);
        }
        line->after_return = *at == '\r';
    }
    if (next != LOYD_STREAM_END) return true;
    end_line(line);
    if (line->found) return true;
    answer_waiting(intake);
    if (!session_stopped())
        session_fail(intake->session, LOYD_BAD_INPUT, line->name, "cube",
                     "found no cube; write one a line, like R U2 F'");
    return false;
}

static bool holds_first(void *context) {
    return ((const Line *)context)->intake->waiting;
}

static void flush(void *context) {
    answer_waiting(((const Line *)context)->intake);
    output_flush();
}

static void read_stream(Intake *intake, const char *operand) {
    Line line = {.intake = intake, .name = stream_name(operand)};
    stream_read(&(Sink){intake->session, "cubes", take, holds_first, flush, &line}, operand);
    text_free(&line.text);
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
        add_cube(intake, cube, "argument", 1);
    text_free(&typed);
}

static void read_each(Intake *intake, char *const *operands, size_t count) {
    for (size_t i = 0, typed = 0; i < count && !session_stopped(); i++) {
        if (strcmp(operands[i], "-") == 0 || cube_names_file(intake->session->solver, operands[i]))
            read_stream(intake, operands[i]);
        else
            add_cube(intake, operands[i], "argument", ++typed);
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
}
