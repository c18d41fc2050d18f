#include "commands/compare_table.h"

#include <stdio.h>
#include <string.h>

#include "output/bar_chart.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

enum { SHORTEST_NAME = 9, LONGEST_NAME = 22, ESTIMATE_BAR = 20, NODES_BAR = 32 };
static const double shortest_time = 1e-7; /* keeps a ratio finite when a clock saw nothing */

void compare_table_expect(CompareTable *table, const char *heuristic) {
    size_t length = strlen(heuristic);
    int width = length < SHORTEST_NAME || length > LONGEST_NAME ? SHORTEST_NAME : (int)length;
    if (width > table->name_width) table->name_width = width;
}

/* One that is too long for its column gets a line to itself. */
static void print_name(const CompareTable *table, const Score *score) {
    int spare = table->name_width - (int)strlen(score->heuristic);
    print_foreign(score->heuristic);
    print("%s%*s", spare < 0 ? "\n" : "", spare < 0 ? table->name_width : spare, "");
}

static bool fell_short(const Score *score) {
    return score->solved < score->boards;
}

static void print_cell(int width, const char *mark, NumberText formatted) {
    int length = (int)(strlen(mark) + strlen(formatted.text));
    print(" %*s", length < width ? width - length : 0, "");
    print_styled(*mark ? DOUBTFUL : PLAIN, "%s%s", mark, formatted.text);
}

static double time_of(const Score *score) {
    return score->seconds > shortest_time ? score->seconds : shortest_time;
}

static NumberText format_ratio(double ratio) {
    if (ratio >= 10) return format_count(ratio);
    NumberText formatted;
    snprintf(formatted.text, sizeof formatted.text, ratio < 1 ? "%.2g" : "%.1f", ratio);
    return formatted;
}

/* A time that was cut short is a lower bound, so the ratio of two such says nothing. */
static void print_speed_up(const Score *first, const Score *score, int width) {
    NumberText ratio = format_ratio(time_of(first) / time_of(score));
    if (score == first || (!fell_short(first) && !fell_short(score))) {
        print_cell(width, "", ratio);
    } else if (fell_short(first) && fell_short(score)) {
        print_cell(width, "?", (NumberText){""});
    } else {
        print_cell(width, fell_short(first) ? ">" : "<", ratio);
    }
}

static void print_head(const CompareTable *table, long long boards) {
    if (boards > 1) print("means over %s boards\n\n", format_count((double)boards).text);
    print_styled(FAINT, "%-*s %8s %14s %10s %10s %10s", table->name_width, "heuristic", "estimate",
                 "nodes", "time", "tables", "speed-up");
    print("\n");
}

void compare_table_add(CompareTable *table, const char *heuristic, const loyd_result *result) {
    Score *score = &table->scores[table->count++];
    *score = (Score){.heuristic = heuristic,
                     .boards = whole(result, "boards"),
                     .solved = whole(result, "solved"),
                     .estimate = loyd_number(result, "mean_estimate"),
                     .nodes = loyd_number(result, "mean_nodes"),
                     .seconds = loyd_number(result, "mean_seconds")};
    double bytes = loyd_number(result, "table_bytes");
    const char *mark = fell_short(score) ? ">" : "";
    if (table->count == 1) print_head(table, score->boards);
    print_name(table, score);
    print(" %8.2f", score->estimate);
    print_cell(14, mark, format_count(score->nodes));
    print_cell(10, mark, format_time(score->seconds));
    print_cell(10, "", bytes > 0 ? format_bytes(bytes) : (NumberText){"-"});
    print_speed_up(&table->scores[0], score, 10);
    print("\n");
}

/* Exact at powers of two and straight between them, which is finer than a bar can show. */
static double rough_log2(double number) {
    int doublings = 0;
    while (number >= 2) {
        number /= 2;
        doublings++;
    }
    return number < 1 ? 0 : doublings + number - 1;
}

static void draw_bars(const CompareTable *table) {
    double estimate = 1;
    double nodes = 2;
    for (size_t i = 0; i < table->count; i++) {
        const Score *score = &table->scores[i];
        if (score->estimate > estimate) estimate = score->estimate;
        if (score->nodes > nodes) nodes = score->nodes;
    }
    print("\n%*s  ", table->name_width, "");
    print_styled(FAINT, "%-*s  nodes (log scale)", ESTIMATE_BAR, "estimate");
    print("\n");
    for (size_t i = 0; i < table->count; i++) {
        const Score *score = &table->scores[i];
        print_name(table, score);
        print("  ");
        print("%*s  ", ESTIMATE_BAR - draw_bar(score->estimate / estimate, ESTIMATE_BAR), "");
        draw_bar(rough_log2(score->nodes) / rough_log2(nodes), NODES_BAR);
        print("%s\n", fell_short(score) ? ">" : "");
    }
}

void compare_table_finish(const CompareTable *table) {
    if (table->count > 1) draw_bars(table);
    const char *gap = "\n";
    for (size_t i = 0; i < table->count; i++) {
        const Score *score = &table->scores[i];
        if (!fell_short(score)) continue;
        print("%s> ", gap);
        print_foreign(score->heuristic);
        print(" ran out of time on %lld of %lld board%s\n", score->boards - score->solved,
              score->boards, plural(score->boards));
        gap = "";
    }
}
