#include "output/effort_text.h"

#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

/* Under costs there may be hundreds, and the last hold nearly all of the work. */
enum { MOST_ITERATIONS = 40 };

static NumberText count_of(const loyd_result *result, const char *field) {
    return format_count(loyd_number(result, field));
}

static void print_iterations(const loyd_result *result) {
    size_t count = loyd_count(result, "iterations");
    if (!count) return;
    size_t first = count > MOST_ITERATIONS ? count - MOST_ITERATIONS : 0;
    print_label("iterations");
    print_styled(FAINT, "%7s %15s %15s", "bound", "expanded", "nodes");
    print("\n");
    if (first) print("%*s... %zu more; --json lists them all\n", LABEL_WIDTH + 4, "", first);
    for (size_t i = first; i < count; i++) {
        const loyd_result *iteration = loyd_item(result, "iterations", i);
        print("%*.10g %15s %15s\n", LABEL_WIDTH + 7, loyd_number(iteration, "bound"),
              count_of(iteration, "expanded").text, count_of(iteration, "nodes").text);
    }
}

void print_effort(const loyd_result *result) {
    if (!whole(result, "nodes")) return;
    print_label("search");
    print("%s node%s in %s", count_of(result, "nodes").text, plural(whole(result, "nodes")),
          format_time(loyd_number(result, "seconds")).text);
    if (loyd_has(result, "expanded")) {
        print("; %s expanded\n", count_of(result, "expanded").text);
        print_label("at most");
        print("%s held at once, %s open, %s closed", count_of(result, "peak_nodes").text,
              count_of(result, "peak_open").text, count_of(result, "peak_closed").text);
    }
    print("\n");
    print_iterations(result);
}

void print_effort_briefly(const loyd_result *result) {
    if (!loyd_has(result, "expanded")) return;
    print("; %s node%s, %s expanded", count_of(result, "nodes").text,
          plural(whole(result, "nodes")), count_of(result, "expanded").text);
}
