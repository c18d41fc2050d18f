#include "output/status_text.h"

#include "output/effort_text.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

static void print_cost(const loyd_result *result) {
    long long cost = whole(result, "length"), bound = whole(result, "lower_bound");
    if (has_status(result, "limit")) {
        print_styled(DOUBTFUL, "%s", limit_words(result));
        print("; a solution costs at least %lld", bound);
        if (loyd_has(result, "moves")) print(", and the best found costs %lld", cost);
    } else if (whole(result, "optimal")) {
        print_styled(GOOD, "cost %lld", cost);
        print(", proven cheapest");
    } else {
        print_styled(DOUBTFUL, "cost %lld", cost);
        print(", not proven cheapest (at least %lld)", bound);
    }
}

void print_outcome(const loyd_result *result) {
    long long length = whole(result, "length");
    long long bound = whole(result, "lower_bound");
    if (has_status(result, "unsolvable")) {
        print_styled(BAD, "unsolvable");
    } else if (counts_costs(result)) {
        print_cost(result);
    } else if (has_status(result, "limit")) {
        print_styled(DOUBTFUL, "%s", limit_words(result));
        print("; a solution takes at least %lld move%s", bound, plural(bound));
        if (loyd_has(result, "moves")) print(", and the best found takes %lld", length);
    } else if (whole(result, "optimal")) {
        print_styled(GOOD, "%lld move%s", length, plural(length));
        print(", proven shortest");
    } else {
        print_styled(DOUBTFUL, "%lld move%s", length, plural(length));
        print(", not proven shortest");
        if (bound) print(" (at least %lld)", bound);
    }
}

static const char *memory_remark(const loyd_result *result) {
    if (loyd_has(result, "explanation")) return NULL;
    if (!loyd_has(result, "peak_nodes"))
        return "The search needs more memory than it may use. Raise --memory.";
    return "The nodes that the search holds have filled its share of the memory. Raise --memory, "
           "or "
           "use --method ida, which needs little more than the path that it is on.";
}

static const char *remark(const loyd_result *result) {
    if (has_reason(result, "circle"))
        return "Greedy has come back to a board by the same move as before. It remembers nothing "
               "else, so it would make the same choices again and never reach the goal. "
               "--method branch-and-bound keeps the nodes that greedy passes over.";
    if (has_reason(result, "steps") && loyd_has(result, "puzzle"))
        return "The search has reached the longest solutions that it can look for.";
    if (has_reason(result, "steps")) return "The search was cut short; --steps N allows more.";
    if (has_reason(result, "nodes") && !loyd_has(result, "expanded"))
        return "The search has passed --max-nodes, which this method checks every few thousand "
               "nodes. Raise it, or leave it out.";
    if (has_reason(result, "nodes"))
        return "The search has generated all the nodes that it may. Raise --max-nodes, or leave it "
               "out.";
    if (has_reason(result, "depth"))
        return "Every path of up to --depth moves was tried, and none reaches the goal. Raise "
               "--depth, or leave it out.";
    if (has_reason(result, "width"))
        return "The nodes that the beam kept have no new children, so every solution leads through "
               "one that it dropped. Raise --width, or use --method astar, which drops none.";
    if (has_reason(result, "memory")) return memory_remark(result);
    if (loyd_has(result, "stages") && !whole(result, "optimal"))
        return "Each stage is as short as it can be, but the first takes no thought for the "
               "second, so as a rule the whole is not a shortest solution.";
    return NULL;
}

static void print_stage(const loyd_result *stage, size_t number, bool costs) {
    long long length = whole(stage, "length");
    print_styled(FAINT, "stage %-*zu", LABEL_WIDTH - (int)sizeof "stage", number);
    print(costs ? "%s, cost %lld%s" : "%s, %lld move%s", loyd_text(stage, "name"), length,
          costs ? "" : plural(length));
    if (length) print(": %s", loyd_text(stage, "moves"));
    print("\n%*sleaves %s\n", LABEL_WIDTH, "", loyd_text(stage, "board"));
}

void print_details(const loyd_result *result) {
    print("\n");
    print_sentences("why", result, "explanation");
    const char *words = remark(result);
    if (words) {
        print_label("why");
        print_paragraph(LABEL_WIDTH, words);
    }
    print_field(result, "moves");
    for (size_t i = 0; i < loyd_count(result, "stages"); i++)
        print_stage(loyd_item(result, "stages", i), i + 1, counts_costs(result));
    if (whole(result, "length")) print_notation(result);
    print_field(result, "puzzle");
    print_field(result, "cube");
    print_field(result, "board");
    print_field(result, "end");
    print_field(result, "goal");
    print_generators(result);
    print_effort(result);
    print_device(result);
}

void print_details_briefly(const loyd_result *result) {
    const char *more = loyd_text(result, loyd_has(result, "moves") ? "moves" : "explanation");
    print_effort_briefly(result);
    if (more && *more) print(": ");
    print_long(more);
    print("\n");
}

void print_solutions(const loyd_result *result) {
    size_t count = loyd_count(result, "solutions");
    if (!count || !whole(result, "length")) return;
    if (whole(result, "complete")) {
        print_styled(BOLD,
                     count == 1 ? "The only shortest solution:" : "All %s shortest solutions:",
                     format_count((double)count).text);
    } else {
        print_styled(DOUBTFUL,
                     "%s shortest solution%s; there may be more:", format_count((double)count).text,
                     plural((long long)count));
    }
    print("\n");
    for (size_t i = 0; i < count; i++) {
        print("  ");
        print_foreign(loyd_text(loyd_item(result, "solutions", i), NULL));
        print("\n");
        output_commit();
    }
}
