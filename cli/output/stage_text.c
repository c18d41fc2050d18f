#include "output/stage_text.h"

#include "output/output.h"
#include "output/result_text.h"

static bool is_beaten(const loyd_result *stage) {
    return !whole(stage, "reached") || whole(stage, "best_length") < whole(stage, "length");
}

static void print_lengths(const loyd_result *stage, bool costs) {
    print_long(loyd_text(stage, "name"));
    if (whole(stage, "reached"))
        print_styled(is_beaten(stage) ? DOUBTFUL : PLAIN, " %s %lld", costs ? "costs" : "in",
                     whole(stage, "length"));
    else
        print_styled(BAD, " not reached");
    if (whole(stage, "optimal"))
        print(" (%s %lld)", costs ? "cheapest" : "shortest", whole(stage, "best_length"));
    else if (loyd_has(stage, "best_length"))
        print(" (best found %lld, at least %lld)", whole(stage, "best_length"),
              whole(stage, "lower_bound"));
    else if (loyd_has(stage, "lower_bound"))
        print(" (at least %lld)", whole(stage, "lower_bound"));
    else
        print(" (impossible)");
}

static void print_detail(const char *label, const char *text) {
    if (!text || !*text) return;
    print_label("");
    print_label(label);
    print_long(text);
    print("\n");
}

void print_stages(const loyd_result *result) {
    for (size_t i = 0; i < loyd_count(result, "stages"); i++) {
        const loyd_result *stage = loyd_item(result, "stages", i);
        print_label("stage");
        print_lengths(stage, counts_costs(result));
        print("\n");
        print_detail("  played", loyd_text(stage, "moves"));
        if (is_beaten(stage)) print_detail("  best", loyd_text(stage, "best_moves"));
    }
}

void print_stages_briefly(const loyd_result *result) {
    for (size_t i = 0; i < loyd_count(result, "stages"); i++) {
        print(i ? ", " : "; ");
        print_lengths(loyd_item(result, "stages", i), counts_costs(result));
    }
}
