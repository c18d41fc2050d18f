#include "commands/compare_table.h"

#include <stdio.h>
#include <string.h>

#include "output/bar_chart.h"
#include "output/format_number.h"
#include "output/output.h"
#include "output/result_text.h"

enum { SHORTEST_NAME = 9, LONGEST_NAME = 22, INDENT = 2, ESTIMATE_BAR = 20, NODES_BAR = 32 };
static const double shortest_time = 1e-7; /* keeps a ratio finite when a clock saw nothing */
static const NumberText no_figure = {"-"};

static int name_length(RowName name) {
    return (int)strlen(name.own) + (name.group ? INDENT : 0);
}

void compare_table_expect(CompareTable *table, RowName name) {
    int length = name_length(name);
    int width = length < SHORTEST_NAME || length > LONGEST_NAME ? SHORTEST_NAME : length;
    if (width > table->name_width) table->name_width = width;
}

/* One that is too long for its column gets a line to itself. */
static void print_name(const CompareTable *table, const Row *row) {
    RowName name = row->name;
    if (name.group && (row == table->rows || row[-1].name.group != name.group))
        print("%s\n", name.group);
    int spare = table->name_width - name_length(name);
    print("%*s", name.group ? INDENT : 0, "");
    print_foreign(name.own);
    print("%s%*s", spare < 0 ? "\n" : "", spare < 0 ? table->name_width : spare, "");
}

static double figure(const Row *row, const char *field) {
    return loyd_number(row->result, field);
}

static bool fell_short(const Row *row) {
    return figure(row, "solved") < figure(row, "boards");
}

static const char *mark_of(const Row *row) {
    return fell_short(row) ? ">" : "";
}

static void print_cell(int width, const char *mark, NumberText formatted) {
    int length = (int)(strlen(mark) + strlen(formatted.text));
    print(" %*s", length < width ? width - length : 0, "");
    print_styled(*mark ? DOUBTFUL : PLAIN, "%s%s", mark, formatted.text);
}

/* ---- Nodes and time ---- */

static double time_of(const Row *row) {
    double seconds = figure(row, "mean_seconds");
    return seconds > shortest_time ? seconds : shortest_time;
}

static NumberText format_ratio(double ratio) {
    if (ratio >= 10) return format_count(ratio);
    NumberText formatted;
    snprintf(formatted.text, sizeof formatted.text, ratio < 1 ? "%.2g" : "%.1f", ratio);
    return formatted;
}

/* A time that was cut short is a lower bound, so the ratio of two such says nothing. */
static void print_speed_up(const Row *first, const Row *row, int width) {
    NumberText ratio = format_ratio(time_of(first) / time_of(row));
    if (row == first || (!fell_short(first) && !fell_short(row))) {
        print_cell(width, "", ratio);
    } else if (fell_short(first) && fell_short(row)) {
        print_cell(width, "?", (NumberText){""});
    } else {
        print_cell(width, fell_short(first) ? ">" : "<", ratio);
    }
}

static void print_head(const CompareTable *table, double boards) {
    if (boards > 1)
        print("means over %s boards%s", format_count(boards).text, table->heuristic ? "; " : "");
    if (table->heuristic) print("heuristic ");
    print_foreign(table->heuristic);
    if (boards > 1 || table->heuristic) print("\n\n");
    print_styled(FAINT, "%-*s %8s %14s %10s %10s %10s", table->name_width, table->subject,
                 "estimate", "nodes", "time", "tables", "speed-up");
    print("\n");
}

void compare_table_add(CompareTable *table, RowName name, loyd_result *result) {
    Row *row = &table->rows[table->count++];
    *row = (Row){name, result};
    double bytes = figure(row, "table_bytes");
    if (table->count == 1) print_head(table, figure(row, "boards"));
    print_name(table, row);
    print(" %8.2f", figure(row, "mean_estimate"));
    print_cell(14, mark_of(row), format_count(figure(row, "mean_nodes")));
    print_cell(10, mark_of(row), format_time(figure(row, "mean_seconds")));
    print_cell(10, "", bytes > 0 ? format_bytes(bytes) : no_figure);
    print_speed_up(table->rows, row, 10);
    print("\n");
}

/* ---- Lengths and counts ---- */

static void print_decimal(const Row *row, const char *field, int width, int decimals) {
    NumberText formatted = no_figure;
    if (loyd_has(row->result, field))
        snprintf(formatted.text, sizeof formatted.text, "%.*f", decimals, figure(row, field));
    print_cell(width, "", formatted);
}

static void print_count(const Row *row, const char *field, int width) {
    if (loyd_has(row->result, field))
        print_cell(width, mark_of(row), format_count(figure(row, field)));
    else
        print_cell(width, "", no_figure);
}

static void print_counts(const CompareTable *table) {
    print("\n");
    print_styled(FAINT, "%-*s %8s %6s %12s %10s %11s %5s", table->name_width, table->subject,
                 "length", "proven", "expanded", "peak open", "peak closed", "b*");
    print("\n");
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        print_name(table, row);
        print_decimal(row, "mean_length", 8, figure(row, "mean_length") < 1e5 ? 2 : 0);
        print_decimal(row, "proven", 6, 0);
        print_count(row, "mean_expanded", 12);
        print_count(row, "peak_open", 10);
        print_count(row, "peak_closed", 11);
        print_decimal(row, "branching_factor", 5, 2);
        print("\n");
    }
}

/* ---- Bars ---- */

/* Exact at powers of two and straight between them, which is finer than a bar can show. */
static double rough_log2(double number) {
    int doublings = 0;
    while (number >= 2) {
        number /= 2;
        doublings++;
    }
    return number < 1 ? 0 : doublings + number - 1;
}

static double largest(const CompareTable *table, const char *field, double least) {
    for (const Row *row = table->rows; row < table->rows + table->count; row++)
        if (figure(row, field) > least) least = figure(row, field);
    return least;
}

static void draw_bars(const CompareTable *table) {
    double estimate = largest(table, "mean_estimate", 1), nodes = largest(table, "mean_nodes", 2);
    print("\n%*s  ", table->name_width, "");
    print_styled(FAINT, "%-*s  nodes (log scale)", ESTIMATE_BAR, "estimate");
    print("\n");
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        print_name(table, row);
        print("  ");
        int drawn = draw_bar(figure(row, "mean_estimate") / estimate, ESTIMATE_BAR);
        print("%*s  ", ESTIMATE_BAR - drawn, "");
        draw_bar(rough_log2(figure(row, "mean_nodes")) / rough_log2(nodes), NODES_BAR);
        print("%s\n", mark_of(row));
    }
}

/* ---- Limits ---- */

static const char *what_happened(const loyd_result *limit) {
    if (has_reason(limit, "time")) return "ran out of time";
    if (has_reason(limit, "memory")) return "ran out of memory";
    if (has_reason(limit, "nodes")) return "stopped at --max-nodes";
    if (has_reason(limit, "depth")) return "found nothing within --depth";
    if (has_reason(limit, "width")) return "died out";
    return has_reason(limit, "circle") ? "went round in a circle" : "gave up";
}

static void print_limits(const CompareTable *table) {
    const char *gap = "\n";
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        long long boards = whole(row->result, "boards");
        for (size_t i = 0; i < loyd_count(row->result, "limits"); i++, gap = "") {
            const loyd_result *limit = loyd_item(row->result, "limits", i);
            print("%s> ", gap);
            if (row->name.group) print("%s with ", row->name.group);
            print_foreign(row->name.own);
            print(" %s on %lld of %lld board%s\n", what_happened(limit), whole(limit, "boards"),
                  boards, plural(boards));
        }
    }
}

void compare_table_finish(CompareTable *table) {
    if (table->count && table->with_counts) print_counts(table);
    if (table->count > 1) draw_bars(table);
    print_limits(table);
    for (size_t i = 0; i < table->count; i++) loyd_result_free(table->rows[i].result);
}
