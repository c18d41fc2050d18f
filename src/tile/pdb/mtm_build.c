/* Builds a multi-tile table breadth-first. A level's states all lie along one axis, and each of
 * their lines is one thread's task, so no two threads write to the same word. */
#include <string.h>

#include "os/memory.h"
#include "os/parallel.h"
#include "table/little_endian.h"
#include "tile/pdb/mtm_table.h"

enum { WORDS_BETWEEN_POLLS = 1 << 12, QUEUE = 1024 };

/* One bit for each entry. */
typedef uint8_t Bits;

typedef struct {
    const MtmTable *pdb;
    Monitor *monitor;
    Bits *data, *seen;
    Bits *fresh; /* the last level on the lines of one axis, and the next on the others */
    size_t line_bytes;
    int level;
    Lines lines; /* of that level */
    bool pulling;
    atomic_int next_line;
    atomic_uint_fast64_t found;
} Build;

/* Transitions that are made together, so that their cache misses overlap. */
typedef struct {
    size_t count;
    uint32_t ranks[QUEUE], neighbours[QUEUE];
} Transitions;

static Bits *line_of(const Build *build, Bits *bits, int line) {
    return bits + (size_t)line * build->line_bytes;
}

/* Marks on `to` what is marked on `from`, one transition away. */
static inline void spread(Transitions *transitions, const Bits *from, Bits *to, bool pulling) {
    for (size_t i = 0; i < transitions->count; i++) {
        uint32_t rank = transitions->ranks[i], neighbour = transitions->neighbours[i];
        if (pulling)
            to[rank / 8] |= (Bits)((from[neighbour / 8] >> neighbour % 8 & 1) << rank % 8);
        else
            to[neighbour / 8] |= (Bits)(1 << neighbour % 8);
    }
    transitions->count = 0;
}

/* Finds the states of `line` that are next to the last level's on `other`: by pushing from those,
 * or once they outnumber the states not yet found, by pulling from these. */
static void cross(const Build *build, int line, int other, int worker) {
    const Ranking *ranking = build->pdb->ranking;
    Shape shape = build->pdb->colouring.shape;
    bool pulling = build->pulling;
    Transition transition =
        pulling ? transition_of(shape, line, other) : transition_of(shape, other, line);
    const Bits *from = line_of(build, build->fresh, other);
    const Bits *seen = line_of(build, build->seen, line);
    Bits *to = line_of(build, build->fresh, line);
    const Block *block = ranking->blocks;
    Transitions transitions = {0};
    for (size_t byte = 0; byte < build->line_bytes; byte += 8) {
        if (byte / 8 % WORDS_BETWEEN_POLLS == 0 && monitor_stops(build->monitor, worker)) return;
        uint64_t word =
            pulling ? ~(load_le64(seen + byte) | load_le64(to + byte)) : load_le64(from + byte);
        for (; word; word &= word - 1) {
            uint32_t rank = (uint32_t)(8 * byte) + (uint32_t)__builtin_ctzll(word);
            if (rank >= ranking->count) break;
            Arrangement arrangement =
                arrangement_transition(arrangement_of_rank(ranking, &block, rank), &transition);
            transitions.ranks[transitions.count] = rank;
            transitions.neighbours[transitions.count++] = arrangement_rank(ranking, arrangement);
        }
        if (transitions.count > QUEUE - 64) spread(&transitions, from, to, pulling);
    }
    spread(&transitions, from, to, pulling);
}

/* Keeps those of the line's fresh states that are new, and counts them. */
static uint64_t settle(const Build *build, int line) {
    uint64_t found = 0;
    size_t end = (size_t)(line + 1) * build->line_bytes;
    for (size_t byte = end - build->line_bytes; byte < end; byte += 8) {
        uint64_t fresh = 0, seen = 0, data = 0;
        memcpy(&fresh, build->fresh + byte, 8);
        if (!fresh) continue;
        memcpy(&seen, build->seen + byte, 8);
        memcpy(&data, build->data + byte, 8);
        fresh &= ~seen;
        seen |= fresh;
        if (build->level & 2) data |= fresh;
        memcpy(build->fresh + byte, &fresh, 8);
        memcpy(build->seen + byte, &seen, 8);
        memcpy(build->data + byte, &data, 8);
        found += (uint64_t)cells_count(fresh);
    }
    return found;
}

static void work(void *context, int worker) {
    Build *build = context;
    for (int line = build->next_line++; line < build->lines.end; line = build->next_line++) {
        memset(line_of(build, build->fresh, line), 0, build->line_bytes);
        Lines others = lines_across(build->pdb->colouring.shape, line);
        for (int other = others.first; other < others.end; other++)
            cross(build, line, other, worker);
        build->found += settle(build, line);
    }
}

/* `last` is the size of the level before, and `unseen` counts the states that this one may have. */
static uint64_t find_level(Build *build, int threads, uint64_t last, uint64_t unseen) {
    Shape shape = build->pdb->colouring.shape;
    SlideAxis axis = build->level % 2 ? COLUMNS : ROWS;
    int lines = shape_lines(shape, axis);
    build->lines = lines_of(shape, axis);
    build->next_line = build->lines.first;
    build->found = 0;
    /* Pulling leaves a state alone once it is found, on average about half way through its
     * transitions. */
    build->pulling =
        unseen * (uint64_t)shape_lines(shape, axis_across(axis)) < 2 * last * (uint64_t)lines;
    bool small = last < QUEUE && build->line_bytes < WORDS_BETWEEN_POLLS;
    parallel_run_monitored(small             ? 1
                           : threads < lines ? threads
                                             : lines,
                           work, build->monitor, build);
    return build->found;
}

static bool explore(Build *build, int threads, Table *table) {
    const MtmTable *pdb = build->pdb;
    uint64_t goal = mtm_table_entry(pdb, pdb->colouring.goal);
    build->fresh[goal / 8] = build->seen[goal / 8] = (Bits)(1 << goal % 8);
    uint64_t unseen[SLIDE_AXES];
    for (SlideAxis axis = ROWS; axis < SLIDE_AXES; axis++)
        unseen[axis] = (uint64_t)shape_lines(pdb->colouring.shape, axis) * pdb->ranking->count;
    for (uint64_t found = 1; found && build->level < MAX_LEVELS;) {
        unseen[build->level % 2] -= found;
        table->histogram[build->level++] = found;
        build->monitor->fraction =
            1 - (double)(unseen[ROWS] + unseen[COLUMNS]) / colouring_states(&pdb->colouring);
        found = find_level(build, threads, found, unseen[build->level % 2]);
        if (monitor_stopped(build->monitor)) return false;
    }
    table->levels = build->level;
    return true;
}

bool mtm_table_build(const MtmTable *pdb, int threads, Table *table, Monitor *monitor,
                     Error *error) {
    size_t bytes = table->bytes;
    Build build = {pdb,
                   monitor,
                   pages_alloc(bytes),
                   pages_alloc(bytes),
                   pages_alloc(bytes),
                   .line_bytes = (size_t)(pdb->line_entries / 8)};
    bool built = build.data && build.seen && build.fresh
                     ? explore(&build, threads, table) || fail_stopped(error)
                     : fail_memory(error);
    pages_free(build.seen, bytes);
    pages_free(build.fresh, bytes);
    if (built)
        table->data = build.data;
    else
        pages_free(build.data, bytes);
    return built;
}
