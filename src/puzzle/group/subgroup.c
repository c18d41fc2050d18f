#include "puzzle/group/subgroup.h"

#include "os/random.h"

enum { DRAWS_A_SYMMETRY = 8 };

int subgroup_place(const Subgroup *subgroup, int symmetry) {
    int place = 0;
    while (place < subgroup->count && subgroup->members[place] != symmetry) place++;
    return place;
}

/* False if that makes it too large. */
static bool add_generator(Subgroup *subgroup, const Symmetries *symmetries, int generator) {
    subgroup->members[++subgroup->generators] = (uint16_t)generator;
    subgroup->count = subgroup->generators + 1;
    for (int i = 1; i < subgroup->count; i++)
        for (int j = 1; j <= subgroup->generators; j++) {
            int product =
                symmetries_product(symmetries, subgroup->members[i], subgroup->members[j]);
            if (subgroup_place(subgroup, product) < subgroup->count) continue;
            if (subgroup->count == MAX_SUBGROUP) return false;
            subgroup->members[subgroup->count++] = (uint16_t)product;
        }
    return true;
}

/* A hash of what conjugation keeps: each member's counts of fixed moves and fixed slots. */
static uint64_t kind_of(const Subgroup *subgroup, const Symmetries *symmetries,
                        const Puzzle *puzzle) {
    uint64_t kind = 0;
    for (int i = 0; i < subgroup->count; i++) {
        const Symmetry *symmetry = &symmetries->members[subgroup->members[i]];
        uint64_t fixed = 0;
        for (int move = 0; move < puzzle->moves; move++)
            fixed += (symmetry->moves[move] == move) +
                     256U * (symmetry->moves[move] == puzzle->inverse[move]);
        for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count;
             orbit++)
            for (int at = orbit->first; at < orbit_end(*orbit); at += orbit->orientations)
                if (symmetry->stickers[at] >= at &&
                    symmetry->stickers[at] < at + orbit->orientations)
                    fixed += 1 << 16;
        kind += random_mix(fixed + 1);
    }
    return kind;
}

int subgroups_list(const Symmetries *symmetries, const Puzzle *puzzle, int draws,
                   Subgroup subgroups[MAX_SUBGROUPS]) {
    uint64_t kinds[MAX_SUBGROUPS];
    Random random = {0};
    subgroups[0] = TRIVIAL_SUBGROUP;
    kinds[0] = kind_of(subgroups, symmetries, puzzle);
    int count = 1;
    for (int draw = 0;
         draw < draws && draw < DRAWS_A_SYMMETRY * symmetries->count && count < MAX_SUBGROUPS;
         draw++) {
        Subgroup *subgroup = &subgroups[count];
        *subgroup = subgroups[random_below(&random, (uint64_t)count)];
        int generator = (int)random_below(&random, (uint64_t)symmetries->count);
        if (subgroup->generators == MAX_SUBGROUP_GENERATORS ||
            subgroup_place(subgroup, generator) < subgroup->count ||
            !add_generator(subgroup, symmetries, generator))
            continue;
        kinds[count] = kind_of(subgroup, symmetries, puzzle);
        int first = 0;
        while (kinds[first] != kinds[count]) first++;
        count += first == count;
    }
    return count;
}
