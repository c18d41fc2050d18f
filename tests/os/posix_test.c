/* What macOS and the BSDs run in place of Linux's own calls. */
#include <sys/mman.h>
#include <unistd.h>

#include "support/scratch.h"

#undef __linux__
#undef MADV_HUGEPAGE
#include "os/posix/machine.c" // NOLINT(bugprone-suspicious-include)
#include "os/posix/memory.c"  // NOLINT(bugprone-suspicious-include)

static void the_machine_is_measured(void **state) {
    (void)state;
    assert_int_equal(machine_cpus(), sysconf(_SC_NPROCESSORS_ONLN));
    assert_in_range(machine_memory(), 1 << 20, sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    assert_int_not_equal(machine_entropy(), machine_entropy());
}

static void pages_are_zeroed_to_their_end(void **state) {
    (void)state;
    for (size_t bytes = 1; bytes < 10000000; bytes *= 25) {
        char *pages = pages_alloc(bytes);
        assert_true(pages && pages[0] == 0 && pages[bytes - 1]++ == 0);
        pages_free(pages, bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_machine_is_measured),
        cmocka_unit_test(pages_are_zeroed_to_their_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
