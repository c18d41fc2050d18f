/* Several processes in one cache, some of which die. */
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/lock.h"
#include "support/fake_table.h"
#include "support/scratch.h"

#define LOCK_A "cache/a.loyd-table.lock"
#define DRAFT_A "cache/a.loyd-table.tmp"

enum { WRONG = 99, RIVALS = 6 };

/* How many times it built the table. */
static int fetch_with(bool (*on_build)(Client *), bool (*on_progress)(const Event *)) {
    Client client;
    client_start(&client, "cache");
    client.on_build = on_build;
    client.on_progress = on_progress;
    bool right = client_fetch(&client, "a", LARGE_TABLE) && client.saved && !client.notes;
    client_end(&client);
    return right ? client.builds : WRONG;
}

static bool dawdle(Client *client) {
    (void)client;
    clock_sleep(0.2);
    return true;
}

static int build_slowly(void) {
    return fetch_with(dawdle, NULL);
}

static void of_several_at_once_only_one_builds(void **state) {
    (void)state;
    pid_t rivals[RIVALS];
    for (int i = 0; i < RIVALS; i++) rivals[i] = child_start(build_slowly);
    int builds = 0;
    for (int i = 0; i < RIVALS; i++) builds += child_wait(rivals[i]);
    assert_int_equal(builds, 1);
    assert_int_equal(scratch_count("cache"), 1);
}

static bool die(Client *client) {
    (void)client;
    return raise(SIGKILL) == 0;
}

static int die_building(void) {
    return fetch_with(die, NULL);
}

static bool die_midway(const Event *event) {
    return event->fraction < 0.5 || die(NULL);
}

static int die_saving(void) {
    return fetch_with(NULL, die_midway);
}

static void deaths_leave_nothing_that_piles_up(void **state) {
    (void)state;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(child_wait(child_start(die_building)), -SIGKILL);
        assert_int_equal(child_wait(child_start(die_saving)), -SIGKILL);
        assert_int_equal(access(DRAFT_A, F_OK), 0);
        assert_int_equal(scratch_count("cache"), 2);
    }
    assert_int_equal(fetch_with(NULL, NULL), 1);
    assert_int_equal(scratch_count("cache"), 1);
}

static void saving_another_table_clears_up_after_the_dead(void **state) {
    (void)state;
    assert_int_equal(child_wait(child_start(die_saving)), -SIGKILL);
    assert_true(fake_save("cache", "b", SMALL_TABLE));
    assert_int_equal(scratch_count("cache"), 1);
}

static void saving_another_table_spares_the_draft_of_the_living(void **state) {
    (void)state;
    scratch_write(DRAFT_A, "under way");
    Lock lock;
    assert_int_equal(lock_try(&lock, LOCK_A), LOCK_TAKEN);
    assert_true(fake_save("cache", "b", SMALL_TABLE));
    assert_int_equal(scratch_count("cache"), 3);
    lock_release(&lock);
}

static bool hang(Client *client) {
    (void)client;
    if (mkdir("building", 0777) == 0) clock_sleep(60);
    return false;
}

static int hang_building(void) {
    return fetch_with(hang, NULL);
}

static pid_t holder;

static bool kill_holder(const Event *event) {
    return !strstr(event->task, "waiting") || kill(holder, SIGKILL) == 0;
}

static void one_who_waits_takes_over_from_a_builder_that_dies(void **state) {
    (void)state;
    holder = child_start(hang_building);
    for (int i = 0; i < 60000 && access("building", F_OK) != 0; i++) clock_sleep(0.001);
    assert_int_equal(fetch_with(NULL, kill_holder), 1);
    assert_int_equal(child_wait(holder), -SIGKILL);
    assert_int_equal(scratch_count("cache"), 1);
}

static void assert_wait_is_stopped(Client *client) {
    assert_int_equal(mkdir("cache", 0777), 0);
    Lock lock;
    assert_int_equal(lock_try(&lock, LOCK_A), LOCK_TAKEN);
    assert_false(client_fetch(client, "a", SMALL_TABLE));
    assert_int_equal(client->error.fault, FAULT_STOPPED);
    assert_int_equal(client->builds, 0);
    assert_int_equal(access(LOCK_A, F_OK), 0);
    lock_release(&lock);
    client_end(client);
}

static void a_wait_ends_at_the_deadline(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    client.watch.deadline = clock_now() + 0.05;
    assert_wait_is_stopped(&client);
}

static bool interrupt_a_wait(const Event *event) {
    return !strstr(event->task, "waiting");
}

static void a_wait_can_be_interrupted(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    client.on_progress = interrupt_a_wait;
    assert_wait_is_stopped(&client);
}

static void tables_are_saved_even_where_no_lock_can_be_had(void **state) {
    (void)state;
    scratch_write(LOCK_A "/in-the-way", "");
    assert_int_equal(fetch_with(NULL, NULL), 1);
    assert_int_equal(fetch_with(NULL, NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(of_several_at_once_only_one_builds),
        scratch_test(deaths_leave_nothing_that_piles_up),
        scratch_test(saving_another_table_clears_up_after_the_dead),
        scratch_test(saving_another_table_spares_the_draft_of_the_living),
        scratch_test(one_who_waits_takes_over_from_a_builder_that_dies),
        scratch_test(a_wait_ends_at_the_deadline),
        scratch_test(a_wait_can_be_interrupted),
        scratch_test(tables_are_saved_even_where_no_lock_can_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
