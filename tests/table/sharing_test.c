/* Several processes in one cache, some of which die or are suspended. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/lock.h"
#include "support/fake_table.h"
#include "support/scratch.h"

#define FILE_A "cache/a.loyd-table"
#define LOCK_A "cache/a.loyd-table.lock"
#define DRAFT_A "cache/a.loyd-table.tmp"

enum { WRONG = 99, RIVALS = 6 };

/* How many times it built the table. */
static int fetch_with(bool (*on_build)(Client *), bool (*on_progress)(const Event *)) {
    Client client;
    client_start(&client, "cache");
    client.on_build = on_build;
    client.on_progress = on_progress;
    bool right = client_fetch(&client, "a", LARGE_TABLE) && client.saved;
    client_end(&client);
    return right ? client.builds : WRONG;
}

static bool dawdle(Client *client) {
    (void)client;
    clock_sleep(0.2);
    return true;
}

/* However slow the machine, the builder is then not taken for stalled. */
static bool outwait_the_builder(const Event *event) {
    while (strstr(event->task, "waiting") && access(FILE_A, F_OK) != 0) clock_sleep(0.001);
    return true;
}

static int build_slowly(void) {
    return fetch_with(dawdle, outwait_the_builder);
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
    return child_die();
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
        assert_int_equal(child_wait(child_start(die_building)), CHILD_KILLED);
        assert_int_equal(child_wait(child_start(die_saving)), CHILD_KILLED);
        assert_int_equal(access(DRAFT_A, F_OK), 0);
        assert_int_equal(scratch_count("cache"), 2);
    }
    assert_int_equal(fetch_with(NULL, NULL), 1);
    assert_int_equal(scratch_count("cache"), 1);
}

static void saving_another_table_clears_up_after_the_dead(void **state) {
    (void)state;
    assert_int_equal(child_wait(child_start(die_saving)), CHILD_KILLED);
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
    return !strstr(event->task, "waiting") || child_kill(holder);
}

static void one_who_waits_takes_over_from_a_builder_that_dies(void **state) {
    (void)state;
    holder = child_start(hang_building);
    for (int i = 0; i < 60000 && access("building", F_OK) != 0; i++) clock_sleep(0.001);
    assert_int_equal(fetch_with(NULL, kill_holder), 1);
    assert_int_equal(child_wait(holder), CHILD_KILLED);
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
    client.monitor.deadline = clock_now();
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

static bool suspend(Client *client) {
    (void)client;
    return child_suspend();
}

static int pause_building(void) {
    return fetch_with(suspend, NULL);
}

static bool suspend_midway(const Event *event) {
    static bool done;
    if (done || event->fraction < 0.5 || !strstr(event->task, "saving")) return true;
    done = true;
    return suspend(NULL);
}

static int pause_saving(void) {
    return fetch_with(NULL, suspend_midway);
}

static pid_t start_stalled(int (*body)(void), const char *lock) {
    pid_t child = child_start(body);
    assert_true(child_await_suspension(child) && scratch_set_time(lock, 1));
    return child;
}

/* How many times the child built the table. */
static int resume(pid_t child) {
    return child_resume(child) ? child_wait(child) : WRONG;
}

static void assert_only_a_good_table_is_left(void) {
    assert_int_equal(scratch_count("cache"), 1);
    assert_int_equal(fetch_with(NULL, NULL), 0);
}

static void a_suspended_builder_is_named_and_passed_by(void **state) {
    (void)state;
    holder = start_stalled(pause_building, LOCK_A);
    Client client;
    client_start(&client, "cache");
    bool right = client_fetch(&client, "a", LARGE_TABLE) && client.saved;
    client_end(&client);
    assert_int_equal(resume(holder), 1);
    assert_true(right);
    assert_int_equal(client.builds, 1);
    assert_non_null(strstr(client.note, LOCK_A));
    assert_only_a_good_table_is_left();
}

static void builders_suspended_within_their_drafts_resume_in_any_order(void **state) {
    (void)state;
    pid_t first = start_stalled(pause_saving, LOCK_A);
    pid_t second = start_stalled(pause_saving, "cache/a--2.loyd-table.lock");
    assert_int_equal(resume(first), 1);
    assert_int_equal(fetch_with(NULL, NULL), 0);
    assert_int_equal(unlink(FILE_A), 0);
    assert_int_equal(fetch_with(NULL, NULL), 1);
    assert_int_equal(resume(second), 1);
    assert_only_a_good_table_is_left();
}

static void the_files_of_a_later_lock_are_cleared_away_too(void **state) {
    (void)state;
    holder = start_stalled(pause_building, LOCK_A);
    int death = child_wait(child_start(die_saving));
    int files = scratch_count("cache");
    assert_int_equal(resume(holder), 1);
    assert_int_equal(death, CHILD_KILLED);
    assert_int_equal(files, 3);
    assert_only_a_good_table_is_left();
}

/* Heartbeats by a clock that is far behind, for several times as long as silence is borne then. */
static bool beat_then_resume_holder(const Event *event) {
    static int beats;
    if (!strstr(event->task, "waiting")) return true;
    return ++beats < 100 ? scratch_set_time(LOCK_A, 1 + beats) : resume(holder) == 1;
}

static void a_builder_with_a_heartbeat_is_waited_for(void **state) {
    (void)state;
    holder = start_stalled(pause_building, LOCK_A);
    Client client;
    client_start(&client, "cache");
    client.on_progress = beat_then_resume_holder;
    assert_true(client_fetch(&client, "a", LARGE_TABLE));
    client_end(&client);
    assert_int_equal(client.builds, 0);
    assert_int_equal(client.notes, 1);
    assert_string_equal(client.note, "waiting for another process to build a");
}

static bool expect_a_heartbeat(Client *client) {
    assert_true(scratch_set_time(LOCK_A, 1));
    long before = lock_heartbeat(LOCK_A).stamp;
    client->monitor.next_report = 0;
    monitor_poll(&client->monitor);
    return lock_heartbeat(LOCK_A).stamp != before;
}

static void a_builder_beats_when_it_polls_even_with_no_listener(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    client.monitor.listener = NULL;
    client.on_build = expect_a_heartbeat;
    assert_true(client_fetch(&client, "a", SMALL_TABLE));
    assert_true(client.monitor.listener == NULL);
    client_end(&client);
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
        scratch_test(a_suspended_builder_is_named_and_passed_by),
        scratch_test(builders_suspended_within_their_drafts_resume_in_any_order),
        scratch_test(the_files_of_a_later_lock_are_cleared_away_too),
        scratch_test(a_builder_with_a_heartbeat_is_waited_for),
        scratch_test(a_builder_beats_when_it_polls_even_with_no_listener),
        scratch_test(tables_are_saved_even_where_no_lock_can_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
