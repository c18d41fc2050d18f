#include "output/bar_chart.h"

#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

enum { BAR = 48 };

static int bar_length(double share, int full) {
    return ((int)(2 * full * share) + 1) / 2;
}

int draw_bar(double share, int full) {
    int length = bar_length(share, full);
    print_styled(MARKED, "%.*s", length, "################################################");
    return length;
}

long long histogram_unit(const loyd_result *result) {
    return loyd_has(result, "unit") ? whole(result, "unit") : 1;
}

void draw_histogram(const loyd_result *result, const char *things) {
    size_t depths = loyd_count(result, "histogram");
    double most = 1;
    for (size_t depth = 0; depth < depths; depth++) {
        double count = loyd_number(loyd_item(result, "histogram", depth), NULL);
        if (count > most) most = count;
    }
    size_t unit = (size_t)histogram_unit(result);
    if (depths)
        print_styled(FAINT, "%7s %14s\n", loyd_has(result, "unit") ? "cost" : "moves", things);
    for (size_t depth = 0; depth < depths; depth++) {
        double count = loyd_number(loyd_item(result, "histogram", depth), NULL);
        int length = bar_length(count / most, BAR);
        print("%7zu %14s%s", depth * unit, format_count(count).text, length ? "  " : "");
        draw_bar(count / most, BAR);
        print("\n");
    }
}
