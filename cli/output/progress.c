#include "output/progress.h"

#include "os/process.h"
#include "os/terminal.h"
#include "os/writing.h"
#include "text.h"

enum { BAR = 24 };
static const double first_draw_delay = 0.3; /* seconds */

static struct {
    bool enabled, forced, in_place;
    bool working, visible;
    double start, next_draw;
} progress;

void progress_enable(bool forced) {
    progress.in_place = terminal_is_capable(STANDARD_ERROR);
    progress.enabled = forced || progress.in_place;
    progress.forced = forced;
}

static void describe(Text *line, const char *task, double fraction, double seconds) {
    if (fraction >= 0) {
        if (fraction > 1) fraction = 1;
        int done = (int)(fraction * BAR);
        text_format(line, "[%.*s%*s] %3d%%  ", done, "########################", BAR - done, "",
                    (int)(fraction * 100));
    }
    text_format(line, "%d:%02d  ", (int)seconds / 60, (int)seconds % 60);
    text_add_visibly(line, task);
}

void progress_show(const char *task, double fraction) {
    if (!progress.enabled) return;
    double time = now();
    if (!progress.working) {
        progress.working = true;
        progress.start = time;
        progress.next_draw = progress.forced ? time : time + first_draw_delay;
    }
    if (time < progress.next_draw) return;

    Text line = {0};
    Text shown = {0};
    describe(&line, task, fraction, time - progress.start);
    if (progress.in_place) {
        /* A line that wrapped could not be erased. */
        text_format(&shown, "\r%.*s\033[K", terminal_columns(STANDARD_ERROR) - 1,
                    text_string(&line));
        progress.visible = true;
    } else {
        text_format(&shown, "loyd: %s\n", text_string(&line));
        progress.next_draw = time + 1;
    }
    write_standard_error(text_string(&shown));
    text_free(&shown);
    text_free(&line);
}

void progress_erase(void) {
    if (progress.visible) write_standard_error("\r\033[K");
    progress.visible = false;
}

void progress_end(void) {
    progress_erase();
    progress.working = false;
}
