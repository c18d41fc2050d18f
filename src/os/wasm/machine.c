#include "os/machine.h"

#include <unistd.h>

enum { ASSUMED_MEMORY = 512 << 20 };

int machine_cpus(void) {
    return 1;
}

uint64_t machine_memory(void) {
    return ASSUMED_MEMORY;
}

long machine_process(void) {
    return 0;
}

uint64_t machine_entropy(void) {
    uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return bits;
}
