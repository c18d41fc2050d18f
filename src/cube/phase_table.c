#include "cube/phase_table.h"

#include <stdlib.h>
#include <string.h>

#include "cube/symmetry.h"
#include "os/memory.h"

enum { UNCLASSED = UINT16_MAX, UNREACHED = INT8_MAX, ROWS_AT_ONCE = 2048 };

typedef struct {
    uint16_t major; /* the least of its class */
    uint8_t keeps;  /* one bit for each pose that leaves that as it is */
} Row;

typedef struct {
    Signposts *signposts;
    const Coordinate *major, *minor;
    Pose poses[AXIAL_POSES];
    Row *rows;
    uint8_t *distances;
} Survey;

static int posed_value(const Pose *pose, Aspect aspect, const Cube *cube) {
    Cube posed = pose_cube(pose, cube);
    return aspect_of(aspect, &posed);
}

static void find_poses(Survey *survey) {
    for (int number = 0, found = 0; number < UPRIGHT_POSES; number++) {
        Pose pose = pose_of(number);
        if (pose.faces[FACE_R] % AXES == FACE_R) survey->poses[found++] = pose;
    }
}

static void unpose_twists(Survey *survey) {
    for (int pose = 0; pose < AXIAL_POSES; pose++)
        for (int twist = 0; twist < TWISTS; twist++) {
            int posed = pose_twist(&survey->poses[pose], twist);
            for (int set = 0; set < 1 << TWIST_GROUP; set++)
                if (set >> posed % TWIST_GROUP & 1)
                    survey->signposts->unposed[pose][posed / TWIST_GROUP][set] |= 1U << twist;
        }
}

static void pose_minors(Survey *survey) {
    Aspect aspect = survey->minor->aspect;
    for (int minor = 0; minor < survey->minor->size; minor++) {
        Cube cube = aspect_example(aspect, minor);
        for (int pose = 0; pose < AXIAL_POSES; pose++)
            survey->signposts->posed[minor][pose] =
                (uint16_t)posed_value(&survey->poses[pose], aspect, &cube);
    }
}

static bool add_row(Survey *survey, Row row) {
    size_t count = survey->signposts->rows++;
    if (count % ROWS_AT_ONCE == 0) {
        Row *rows = realloc(survey->rows, (count + ROWS_AT_ONCE) * sizeof *rows);
        if (!rows) return false;
        survey->rows = rows;
    }
    survey->rows[count] = row;
    return true;
}

/* Each of these poses is its own inverse. */
static bool class_majors(Survey *survey) {
    Signposts *signposts = survey->signposts;
    Aspect aspect = survey->major->aspect;
    for (int major = 0; major < survey->major->size; major++) signposts->classes[major] = UNCLASSED;
    for (int major = 0; major < survey->major->size; major++) {
        if (signposts->classes[major] != UNCLASSED) continue;
        Cube cube = aspect_example(aspect, major);
        Row row = {.major = (uint16_t)major};
        for (unsigned pose = 0; pose < AXIAL_POSES; pose++) {
            int image = posed_value(&survey->poses[pose], aspect, &cube);
            signposts->classes[image] = (uint16_t)(signposts->rows * AXIAL_POSES + pose);
            if (image == major) row.keeps |= (uint8_t)(1U << pose);
        }
        if (!add_row(survey, row)) return false;
    }
    return true;
}

/* Where one twist leads from a row. */
typedef struct {
    uint8_t *distances;
    int twist, pose;
    unsigned keeps;
} Exit;

static int find_exits(const Survey *survey, size_t row, Exit *exits) {
    int count = 0;
    for (int twist = 0; twist < TWISTS; twist++) {
        if (!((survey->major->twists & survey->minor->twists) >> twist & 1)) continue;
        int class = survey->signposts->classes[survey->major->next[survey->rows[row].major][twist]];
        size_t to = (size_t) class / AXIAL_POSES;
        exits[count++] = (Exit){survey->distances + to * survey->signposts->columns, twist,
                                class % AXIAL_POSES, survey->rows[to].keeps};
    }
    return count;
}

/* Returns the entry for a pair at that depth, and gives the next depth to its new neighbours. */
static uint64_t expand(const Survey *survey, const Exit *exits, int count, size_t minor,
                       int depth) {
    uint16_t(*posed)[AXIAL_POSES] = survey->signposts->posed;
    const uint16_t *next = survey->minor->next[minor];
    uint32_t nearer = 0;
    uint32_t no_farther = 0;
    for (const Exit *way = exits; way < exits + count; way++) {
        int column = posed[next[way->twist]][way->pose];
        int distance = way->distances[column];
        nearer |= (uint32_t)(distance < depth) << way->twist;
        no_farther |= (uint32_t)(distance <= depth) << way->twist;
        if (distance != UNREACHED) continue;
        /* A symmetric row holds the same pair in several columns. */
        for (unsigned keeps = way->keeps; keeps; keeps &= keeps - 1)
            way->distances[posed[column][__builtin_ctz(keeps)]] = (uint8_t)(depth + 1);
    }
    return nearer | (uint64_t)no_farther << TWISTS | (uint64_t)depth << SIGNPOST_DISTANCE_SHIFT;
}

/* Whether any pair is at that depth. */
static bool expand_level(const Survey *survey, int depth) {
    size_t columns = survey->signposts->columns;
    bool any = false;
    for (size_t row = 0; row < survey->signposts->rows; row++) {
        const uint8_t *first = survey->distances + row * columns;
        const uint8_t *at = memchr(first, depth, columns);
        if (!at) continue;
        any = true;
        Exit exits[TWISTS];
        int count = find_exits(survey, row, exits);
        for (size_t minor = (size_t)(at - first); minor < columns; minor++)
            if (first[minor] == depth)
                survey->signposts->entries[row * columns + minor] =
                    expand(survey, exits, count, minor, depth);
    }
    return any;
}

static size_t entry_bytes(const Signposts *signposts) {
    return signposts->rows * signposts->columns * sizeof *signposts->entries;
}

static bool fill(Survey *survey) {
    Signposts *signposts = survey->signposts;
    find_poses(survey);
    unpose_twists(survey);
    if (signposts->columns > 1) pose_minors(survey);
    if (!class_majors(survey)) return false;
    size_t bytes = entry_bytes(signposts);
    size_t pairs = bytes / sizeof *signposts->entries;
    signposts->entries = pages_alloc(bytes);
    survey->distances = pairs ? malloc(pairs) : NULL;
    if (!signposts->entries || !survey->distances) return false;
    memset(survey->distances, UNREACHED, pairs);
    survey->distances[0] = 0;
    for (int depth = 0; expand_level(survey, depth);) depth++;
    return true;
}

bool signposts_init(Signposts *signposts, const Coordinate *major, const Coordinate *minor,
                    bool paired) {
    *signposts = (Signposts){
        .columns = paired ? (size_t)minor->size : 1,
        .classes = calloc((size_t)major->size, sizeof *signposts->classes),
        .posed = calloc((size_t)minor->size, sizeof *signposts->posed),
    };
    Survey survey = {.signposts = signposts, .major = major, .minor = minor};
    bool filled = signposts->classes && signposts->posed && fill(&survey);
    free(survey.rows);
    free(survey.distances);
    return filled;
}

void signposts_free(Signposts *signposts) {
    free(signposts->classes);
    free(signposts->posed);
    pages_free(signposts->entries, entry_bytes(signposts));
}
