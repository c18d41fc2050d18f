#include "os/posix/cgroup.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_SIZE = 4096 };

static const uint64_t UNLIMITED = UINT64_MAX;

/* The limit that one group sets. */
typedef uint64_t Limit(const char *group);

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* A file that can't be read is taken as empty. */
static void read_text(const char *folder, const char *name, char text[TEXT_SIZE]) {
    text[0] = '\0';
    char path[TEXT_SIZE];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= TEXT_SIZE) return;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return;
    ssize_t length = read(file, text, TEXT_SIZE - 1);
    if (length > 0) text[length] = '\0';
    close(file);
}

/* Version 1 writes no limit as "-1", and version 2 as "max". */
static uint64_t parse_limit(const char *text) {
    return *text >= '0' && *text <= '9' ? strtoull(text, NULL, 10) : UNLIMITED;
}

static uint64_t read_limit(const char *group, const char *name) {
    char text[TEXT_SIZE];
    read_text(group, name, text);
    return parse_limit(text);
}

static uint64_t whole_cpus(uint64_t quota, uint64_t period) {
    if (quota == UNLIMITED || period == UNLIMITED || period == 0) return UNLIMITED;
    return quota / period + (quota % period != 0);
}

static uint64_t cpus_v1(const char *group) {
    uint64_t quota = read_limit(group, "cpu.cfs_quota_us");
    return quota == UNLIMITED ? quota : whole_cpus(quota, read_limit(group, "cpu.cfs_period_us"));
}

static uint64_t cpus_v2(const char *group) {
    char text[TEXT_SIZE];
    read_text(group, "cpu.max", text);
    const char *space = strchr(text, ' ');
    return space ? whole_cpus(parse_limit(text), parse_limit(space + 1)) : UNLIMITED;
}

static uint64_t memory_v1(const char *group) {
    return read_limit(group, "memory.limit_in_bytes");
}

static uint64_t memory_v2(const char *group) {
    return least(read_limit(group, "memory.max"), read_limit(group, "memory.high"));
}

/* A container may see its own group at the top of the hierarchy while `path` is the host's name
 * for it, so folders that are missing on the way up are passed over. */
static uint64_t least_over_ancestors(const char *root, const char *hierarchy, const char *path,
                                     Limit *limit) {
    if (strcmp(path, "/") == 0) path = "";
    char group[TEXT_SIZE];
    int length = snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, hierarchy, path);
    if (length < 0 || length >= TEXT_SIZE) return UNLIMITED;
    char *below_top = group + (size_t)length - strlen(path);
    uint64_t found = limit(group);
    for (char *slash = strrchr(below_top, '/'); slash; slash = strrchr(below_top, '/')) {
        *slash = '\0';
        found = least(found, limit(group));
    }
    return found;
}

static bool lists(char *controllers, const char *controller) {
    char *rest = NULL;
    for (char *word = strtok_r(controllers, ",", &rest); word; word = strtok_r(NULL, ",", &rest))
        if (strcmp(word, controller) == 0) return true;
    return false;
}

/* Each line of /proc/self/cgroup is "id:controllers:path"; version 2 names no controllers. */
static uint64_t find_limit(const char *root, const char *controller, Limit *v1, Limit *v2) {
    char text[TEXT_SIZE];
    read_text(root, "proc/self/cgroup", text);
    uint64_t found = UNLIMITED;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *controllers = strchr(line, ':');
        char *path = controllers ? strchr(++controllers, ':') : NULL;
        if (!path) continue;
        *path++ = '\0';
        if (!*controllers)
            found = least(found, least_over_ancestors(root, "", path, v2));
        else if (lists(controllers, controller))
            found = least(found, least_over_ancestors(root, controller, path, v1));
    }
    return found;
}

uint64_t cgroup_cpus(const char *root) {
    return find_limit(root, "cpu", cpus_v1, cpus_v2);
}

uint64_t cgroup_memory(const char *root) {
    return find_limit(root, "memory", memory_v1, memory_v2);
}
