/* The drivers that this machine has: PoCL, NVRTC, and those of any GPUs. */
#include <signal.h>

#include "device/words.h"
#include "loyd.h"

static void ignore(int number) {
    (void)number;
}

static void assert_handler(int number, void (*handler)(int)) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    assert_true(action.sa_handler == handler);
}

static void handle(int number, void (*handler)(int)) {
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

/* LLVM replaces them only once, so this must be the first test. */
static void signal_handlers_survive_the_driver(void **state) {
    (void)state;
    skip_without_drivers();
    handle(SIGINT, ignore);
    handle(SIGTERM, ignore);
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGUSR1, SIG_DFL);
    DeviceList *list = device_list_new();
    run_words(list, cpu_device_number(list), "tables");
    device_list_free(list);
    assert_handler(SIGINT, ignore);
    assert_handler(SIGTERM, ignore);
    assert_handler(SIGXFSZ, SIG_IGN);
    assert_handler(SIGUSR1, SIG_DFL);
    handle(SIGINT, SIG_DFL);
    handle(SIGTERM, SIG_DFL);
}

static void every_device_runs_a_kernel_and_then_its_cached_form(void **state) {
    (void)state;
    skip_without_drivers();
    DeviceList *list = device_list_new();
    for (int number = 0; number < device_list_count(list); number++) {
        const DeviceFacts *facts = device_list_facts(list, number);
        assert_true(*facts->name && facts->buffer_bytes && facts->buffer_bytes <= facts->bytes);
        run_words(list, number, "tables");
        run_words(list, number, "tables");
    }
    assert_true(scratch_count("tables") > 0);
    device_list_free(list);
}

static bool count_kernel(void *count, const loyd_result *result) {
    assert_memory_equal(loyd_text(result, "name"), "kernel-", 7);
    assert_string_not_equal(loyd_text(result, "status"), "damaged");
    ++*(int *)count;
    return true;
}

static void the_table_calls_take_a_kernel_for_a_table(void **state) {
    (void)state;
    skip_without_drivers();
    DeviceList *list = device_list_new();
    run_words(list, cpu_device_number(list), "tables");
    device_list_free(list);
    loyd_solver *solver = loyd_solver_new();
    loyd_set(solver, "tables", "tables");
    int count = 0;
    assert_int_equal(loyd_table_list(solver, count_kernel, &count), LOYD_OK);
    assert_int_equal(loyd_table_verify(solver, count_kernel, &count), LOYD_OK);
    assert_int_equal(loyd_table_remove(solver, NULL, count_kernel, &count), LOYD_OK);
    assert_int_equal(count, 3);
    assert_int_equal(scratch_count("tables"), 0);
    loyd_solver_free(solver);
}

static void nvrtc_compiles_every_word(void **state) {
    (void)state;
    assert_nvrtc_compiles(WORDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(signal_handlers_survive_the_driver),
        scratch_test(every_device_runs_a_kernel_and_then_its_cached_form),
        scratch_test(the_table_calls_take_a_kernel_for_a_table),
        scratch_test(nvrtc_compiles_every_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
