#include "output/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "os/terminal.h"
#include "os/writing.h"
#include "output/progress.h"

enum { FLUSH_BYTES = 1 << 16, USUAL_JSON = 1024, LINE_WIDTH = 79 };
enum { SCREENFUL = 4000, EXCERPT = 300 }; /* bytes */
static const double longest_wait = 0.02;

static struct {
    Text pending;
    bool terminal, file, colour;
    double flushed;
    int error;
} output;

void output_open(void) {
    const char *no_colour = getenv("NO_COLOR");
    output.terminal = is_terminal(STANDARD_OUTPUT);
    output.file = is_regular_file(STANDARD_OUTPUT);
    output.colour = terminal_is_capable(STANDARD_OUTPUT) && !(no_colour && *no_colour);
}

int output_close(void) {
    output_flush();
    text_free(&output.pending);
    return output.error;
}

void print(const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(&output.pending, format, values);
    va_end(values);
}

void print_styled(Style style, const char *format, ...) {
    static const char *const codes[] = {[BOLD] = "1",      [FAINT] = "2", [GOOD] = "32",
                                        [DOUBTFUL] = "33", [BAD] = "31",  [MARKED] = "1;36"};
    bool styled = output.colour && style != PLAIN;
    if (styled) print("\033[%sm", codes[style]);
    va_list values;
    va_start(values, format);
    text_vformat(&output.pending, format, values);
    va_end(values);
    if (styled) print("\033[0m");
}

void print_swatch(int colour, char letter) {
    if (output.colour)
        print("\033[38;5;16;48;5;%dm %c \033[0m", colour, letter);
    else
        print(" %c ", letter);
}

void print_foreign(const char *text) {
    if (text) text_add_visibly(&output.pending, text);
}

void print_paragraph(int indent, const char *words) {
    for (int column = indent; *words; words += strspn(words, " ")) {
        int length = (int)strcspn(words, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            print("\n%*s", indent, "");
            column = indent;
        }
        print("%s%.*s", column > indent ? " " : "", length, words);
        column += length + (column > indent);
        words += length;
    }
    print("\n");
}

const char *abridge(const char *text, Excerpt *excerpt) {
    size_t length = text && output.terminal ? strlen(text) : 0;
    if (length <= SCREENFUL) return text;
    snprintf(excerpt->text, sizeof excerpt->text,
             "%.*s... (%zu more characters; --json, a pipe or a file gets them all)", (int)EXCERPT,
             text, length - EXCERPT);
    return excerpt->text;
}

void print_long(const char *text) {
    Excerpt excerpt;
    print_foreign(abridge(text, &excerpt));
}

void print_json(const loyd_result *result) {
    Text *pending = &output.pending;
    char *end = text_reserve(pending, USUAL_JSON);
    if (!end) return;
    size_t capacity = pending->capacity - pending->length;
    size_t length = loyd_json(result, end, capacity);
    if (length >= capacity) {
        end = text_reserve(pending, length);
        if (!end) return;
        loyd_json(result, end, length + 1);
    }
    pending->length += length;
    text_add(pending, "\n", 1);
}

void output_flush(void) {
    Text *pending = &output.pending;
    if (pending->failed && !output.error) output.error = ENOMEM;
    if (pending->length && !output.error) {
        if (!output.file) progress_erase();
        output.error = write_standard_output(pending->bytes, pending->length);
        output.flushed = now();
    }
    pending->length = 0;
}

void output_commit(void) {
    if (output.terminal || output.pending.length >= FLUSH_BYTES ||
        now() - output.flushed > longest_wait)
        output_flush();
}

bool output_broken(void) {
    return output.error != 0;
}

void say(const char *place, const char *message) {
    output_flush();
    progress_erase();
    Text line = {0};
    text_add_visibly(&line, place);
    text_add(&line, ": ", 2);
    text_add_visibly(&line, message);
    text_add(&line, "\n", 1);
    const char *text = text_string(&line);
    write_standard_error(line.failed ? "loyd: out of memory\n" : text);
    text_free(&line);
}
