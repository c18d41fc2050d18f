/* The inner loop of Kernel16, on four children at a time.
 *
 * The loop's time goes with its number of instructions, so each step is a pass over arrays of
 * words. Only gathering bits and reading tables are done a child at a time. There are no gather
 * instructions, which many CPUs run slowly.
 *
 * A large batch goes through the steps in two parts, so that each is worked on while the other's
 * entries come from memory. */
#include "tile/ida/kernel_16_tables.h"

#if defined(__x86_64__)
#include <immintrin.h>

#include "os/machine.h"

#define STEP WITH_AVX2 INLINE
#define EVERY_BYTE(byte) (0x0101010101010101 * (uint64_t)(byte))

enum { LANES = 4, PARTS = 2, LEAST_PART = 8, ROOM = MAX_CHILDREN / PARTS + LANES };

typedef uint64_t Words __attribute__((vector_size(8 * LANES)));
typedef int8_t Bytes __attribute__((vector_size(8 * LANES)));

/* A child's tag is an item of `slide_lists`, its parent's place in the part, and its costs. */
enum { BLANK_AT = 8, DIRECTION_AT = 16, PARENT_AT = 24, COSTS_AT = 32 };

typedef struct {
    /* The children that are still within the bound. A board and a cost are the parent's until their
     * look-up is done. */
    _Alignas(Words) uint64_t tags[ROOM];
    uint64_t boards[KERNEL_16_LOOKUPS][ROOM];

    /* The look-up under way, of the group whose tile moves. */
    uint64_t groups[ROOM];  /* its group shift, in every byte */
    uint64_t members[ROOM]; /* all four bits of each of its cells */
    uint64_t orders[ROOM];  /* its tiles' numbers, a byte each */
    uint64_t cohorts[ROOM];
    uint64_t entries[ROOM];
    const uint32_t *words[ROOM];

    size_t count; /* of the children */
    Kernel16Node *parents;
    size_t parent_count;
} Part;

STEP Words load(const void *from) {
    return (Words)_mm256_loadu_si256(from);
}

STEP void store(void *to, Words words) {
    _mm256_storeu_si256(to, (__m256i)words);
}

STEP Words repeat(uint64_t word) {
    return (Words){word, word, word, word};
}

STEP Words byte_table(const uint8_t table[16]) {
    return (Words)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
}

/* Replaces each byte by its item in a byte_table. */
STEP Words translate(Words table, Words bytes) {
    return (Words)_mm256_shuffle_epi8((__m256i)table, (__m256i)bytes);
}

/* `halves` numbers the 32-bit halves of `words` that are wanted. */
STEP Words permute(Words words, Words halves) {
    return (Words)_mm256_permutevar8x32_epi32((__m256i)words, (__m256i)halves);
}

STEP void list_children(const Kernel16 *self, Part *part) {
    size_t count = 0;
    Words place = {0};
    for (size_t i = 0; i < part->parent_count; i++, place += 1 << PARENT_AT) {
        const Kernel16Node *parent = &part->parents[i];
        uint8_t fsm = (uint8_t)parent->fsm;
        __builtin_prefetch(self->automaton->next[parent->fsm >> FSM_STATE_SHIFT]);
        int32_t costs = 0;
        memcpy(&costs, parent->costs, sizeof costs);
        __m256i slides =
            _mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)self->slide_lists[fsm]));
        Words tags = (Words)_mm256_blend_epi32(slides, _mm256_set1_epi32(costs), 0xaa);
        store(&part->tags[count], tags | place);
        for (int v = 0; v < KERNEL_16_LOOKUPS; v++)
            store(&part->boards[v][count], repeat(parent->boards[v]));
        count += self->edge_counts[fsm];
    }
    part->count = count;
}

/* Spare lanes look the first child up again, so that they read within the tables. */
STEP void fill_lanes(int v, Part *part) {
    store(&part->tags[part->count], repeat(part->tags[0]));
    store(&part->boards[v][part->count], repeat(part->boards[v][0]));
}

STEP Words cells_in_group(Words group_shifts, Words tiles, Words groups) {
    return (Words)((Bytes)translate(group_shifts, tiles & EVERY_BYTE(15)) == (Bytes)groups);
}

STEP void slide_tiles(const Kernel16Registers *lookup, int v, Part *part) {
    Words cell_shifts = byte_table(lookup->cell_shifts);
    Words group_shifts = byte_table(lookup->group_shifts);
    const Words lowest_bytes = {0, EVERY_BYTE(8), 0, EVERY_BYTE(8)};
    for (size_t i = 0, count = part->count; i < count; i += LANES) {
        Words shifts = translate(cell_shifts, load(&part->tags[i]));
        Words from = shifts & 0xff;
        Words to = shifts >> BLANK_AT & 0xff;
        Words boards = load(&part->boards[v][i]);
        Words tiles = boards >> from & 15;
        boards ^= tiles << from ^ tiles << to;
        Words groups = translate(group_shifts, translate(tiles, lowest_bytes));
        Words even = cells_in_group(group_shifts, boards, groups);
        Words odd = cells_in_group(group_shifts, boards >> 4, groups);
        store(&part->boards[v][i], boards);
        store(&part->groups[i], groups);
        store(&part->members[i], (even & EVERY_BYTE(0x0f)) | (odd & EVERY_BYTE(0xf0)));
    }
}

STEP void gather_groups(const Kernel16 *self, int v, Part *part) {
    for (size_t first = 0, count = part->count; first < count; first += LANES) {
        for (size_t i = first; i < first + LANES; i++) {
            uint64_t members = part->members[i];
            part->cohorts[i] = self->cohorts[_pext_u64(members, EVERY_CELL(1))];
            part->orders[i] = _pdep_u64(_pext_u64(part->boards[v][i], members), EVERY_BYTE(15));
        }
    }
}

/* Each digit of a rank counts the smaller numbers that come later. An order of fewer than eight
 * must start with zeros, which count none. The ranks are in the words' low halves. */
STEP Words rank_orders(Words orders) {
    /* Reversed, so that the zeros that a shift brings in don't count. */
    Words reversed = orders ^ EVERY_BYTE(15);
    Bytes digits = {0};
    for (int later = 1; later < KERNEL_16_TILES; later++)
        digits -= (Bytes)(reversed >> 8 * later) > (Bytes)reversed;
    /* The digits weigh 7!, 6! and so on, in two factors. */
    __m256i pairs = _mm256_maddubs_epi16((__m256i)digits, (__m256i)repeat(0x0001010301050107));
    Words fours =
        (Words)_mm256_madd_epi16(pairs, (__m256i)repeat(720 | 24 << 16 | 2ULL << 32 | 1ULL << 48));
    return fours + (fours >> 32);
}

STEP void find_entries(const Kernel16Registers *lookup, Part *part) {
    Words cell_shifts = byte_table(lookup->cell_shifts);
    Words all_sizes = load(lookup->sizes);
    Words all_bits = load(lookup->bits);
    for (size_t i = 0, count = part->count; i < count; i += LANES) {
        Words halves = load(&part->groups[i]) | 1ULL << 32;
        Words sizes = permute(all_sizes, halves);
        Words ranks = rank_orders(load(&part->orders[i]) << (sizes >> 32));
        Words blanks = translate(cell_shifts, load(&part->tags[i])) & 0xff;
        Words cohorts = load(&part->cohorts[i]);
        Words entries = (Words)_mm256_mul_epu32((__m256i)ranks, (__m256i)sizes) +
                        (cohorts >> FIRST_COHORT_SHIFT) + (cohorts >> (blanks - blanks / 4) & 7);
        store(&part->entries[i], entries);
        store(&part->words[i], permute(all_bits, halves) + entries / 32 * 4);
    }
}

/* In a loop of their own, more of these are under way at once. */
STEP void prefetch_entries(const Part *part) {
    for (size_t first = 0; first < part->count; first += LANES)
        for (size_t lane = 0; lane < LANES; lane++) __builtin_prefetch(part->words[first + lane]);
}

#define LANE(n) (2ULL * (n) | (2ULL * (n) + 1) << 32)

/* By a set of lanes: the permutation that brings them to the front. */
static const Words TO_FRONT[1 << LANES] = {{0},
                                           {LANE(0)},
                                           {LANE(1)},
                                           {LANE(0), LANE(1)},
                                           {LANE(2)},
                                           {LANE(0), LANE(2)},
                                           {LANE(1), LANE(2)},
                                           {LANE(0), LANE(1), LANE(2)},
                                           {LANE(3)},
                                           {LANE(0), LANE(3)},
                                           {LANE(1), LANE(3)},
                                           {LANE(0), LANE(1), LANE(3)},
                                           {LANE(2), LANE(3)},
                                           {LANE(0), LANE(2), LANE(3)},
                                           {LANE(1), LANE(2), LANE(3)},
                                           {LANE(0), LANE(1), LANE(2), LANE(3)}};

/* A table's bit is the new distance's bit 1, and the distance's bit 0 always changes. If bit 1
 * changes just when bit 0 was set, the distance has risen, and the cost with it by 2. */
STEP Words update_costs(int v, Words tags, Words groups, Words bits) {
    int at = COSTS_AT + 16 * v;
    Words shifts = (groups & 0xff) + (uint64_t)at;
    Words phases = tags >> shifts;
    Words changed = (phases >> 1 ^ bits) & 1;
    Words risen = ~(phases ^ changed) & 1;
    return (tags ^ (2 * changed + 1) << shifts) + (risen << (at + COST_SHIFT + 1));
}

STEP void read_entries(int v, Part *part) {
    for (size_t i = 0, count = part->count; i < count; i += LANES) {
        const uint32_t *const *words = &part->words[i];
        Words bits =
            (Words){*words[0], *words[1], *words[2], *words[3]} >> load(&part->entries[i]) % 32;
        store(&part->tags[i], update_costs(v, load(&part->tags[i]), load(&part->groups[i]), bits));
    }
}

STEP void keep_under(unsigned limit, int v, Part *part) {
    size_t kept = 0;
    for (size_t i = 0, count = part->count; i < count; i += LANES) {
        Words tags = load(&part->tags[i]);
        Words excess = (tags >> (COSTS_AT + 16 * v) & 0xffff) - limit;
        unsigned lanes =
            _bzhi_u32((unsigned)_mm256_movemask_pd((__m256d)excess), (unsigned)(count - i));
        store(&part->tags[kept], permute(tags, TO_FRONT[lanes]));
        for (int w = 0; w < KERNEL_16_LOOKUPS; w++)
            store(&part->boards[w][kept], permute(load(&part->boards[w][i]), TO_FRONT[lanes]));
        kept += (size_t)_mm_popcnt_u32(lanes);
    }
    part->count = kept;
}

STEP void start_lookup(const Kernel16 *self, int v, Part *part) {
    const Kernel16Registers *lookup = &self->lookups[v].registers;
    fill_lanes(v, part);
    slide_tiles(lookup, v, part);
    gather_groups(self, v, part);
    find_entries(lookup, part);
    prefetch_entries(part);
}

STEP void finish_lookup(unsigned limit, int v, Part *part) {
    read_entries(v, part);
    keep_under(limit, v, part);
}

/* Returns the goal, if it is among the children. */
STEP const Kernel16Node *push_children(const Kernel16 *self, Part *part, Kernel16Node *child) {
    const Automaton *automaton = self->automaton;
    uint64_t goal = self->goal;
    for (size_t i = 0, count = part->count; i < count; i++, child++) {
        const uint8_t *tag = (const uint8_t *)&part->tags[i];
        Kernel16Node *parent = &part->parents[tag[PARENT_AT / 8]];
        Direction direction = tag[DIRECTION_AT / 8];
        FsmState fsm = parent->fsm;
        child->path = packed_path_add(parent->path,
                                      self->increments[(uint8_t)parent->path.words[0]][direction]);
        for (int v = 0; v < KERNEL_16_LOOKUPS; v++) child->boards[v] = part->boards[v][i];
        memcpy(child->costs, tag + COSTS_AT / 8, sizeof child->costs);
        child->fsm = automaton_step(automaton, fsm, direction);
        parent->fsm = fsm ^ 1U << direction;
        if (part->boards[0][i] == goal) return child;
    }
    return NULL;
}

/* Returns the end of the parts that it made. */
STEP Part *share_out(Kernel16Node *parents, size_t count, Part parts[PARTS]) {
    size_t later = count < PARTS * (size_t)LEAST_PART ? 0 : count / PARTS;
    parts[0].parents = parents;
    parts[0].parent_count = count - later;
    parts[1].parents = parents + count - later;
    parts[1].parent_count = later;
    return parts + (later ? PARTS : 1);
}

WITH_AVX2 IterationState kernel_16_run_avx2(const Kernel *kernel, Iteration *iteration,
                                            int rounds) {
    const Kernel16 *self = (const Kernel16 *)kernel;
    Kernel16Node *stack = (Kernel16Node *)(void *)iteration->stack;
    unsigned limit = kernel_16_limit(iteration);
    int last = self->lookup_count - 1;
    Kernel16Node parents[BATCH];
    Part parts[PARTS];
    while (rounds--) {
        size_t taken = kernel_16_take(iteration, parents);
        if (!taken) return ITERATION_DONE;
        Part *end = share_out(parents, taken, parts);
        for (Part *part = parts; part < end; part++) {
            list_children(self, part);
            iteration->nodes += part->count;
            start_lookup(self, 0, part);
        }
        for (Part *part = parts; last && part < end; part++) {
            finish_lookup(limit, 0, part);
            start_lookup(self, 1, part);
        }
        for (Part *part = parts; part < end; part++) {
            finish_lookup(limit, last, part);
            const Kernel16Node *goal = push_children(self, part, stack + iteration->height);
            if (goal) {
                iteration->solution = goal->path;
                return ITERATION_FOUND;
            }
            iteration->height += part->count;
            if (iteration->cuts)
                iteration_keep_cuts(iteration, part->parents, part->parent_count,
                                    sizeof(Kernel16Node), offsetof(Kernel16Node, fsm));
        }
    }
    return ITERATION_PAUSED;
}
#endif
