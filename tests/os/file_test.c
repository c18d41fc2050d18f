/* Files, folders and locks. */
#include <errno.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "support/scratch.h"

static void only_regular_files_are_opened(void **state) {
    (void)state;
    scratch_write("folder/file", "four");
    File file;
    uint64_t size = 0;
    assert_int_equal(file_open("none", &file, &size), FILE_ABSENT);
    assert_int_equal(file_open("folder", &file, &size), FILE_IRREGULAR);
    assert_int_equal(file_open("folder/file", &file, &size), 0);
    assert_int_equal(size, 4);
    char text[4] = "";
    assert_int_equal(file_read(file, 1, text, 3), 0);
    assert_string_equal(text, "our");
    assert_int_equal(file_read(file, 2, text, 3), FILE_ENDED);
    assert_int_equal(file_close(file), 0);
}

static void pipes_and_links_are_not_opened(void **state) {
    (void)state;
    scratch_write("file", "four");
    assert_int_equal(mkfifo("pipe", 0666), 0);
    assert_int_equal(symlink("file", "link"), 0);
    File file;
    uint64_t size = 0;
    assert_int_equal(file_open("pipe", &file, &size), FILE_IRREGULAR);
    assert_int_equal(file_open("link", &file, &size), FILE_IRREGULAR);
}

static void assert_holds(File file, const char *expected) {
    char text[4] = "";
    assert_int_equal(file_read(file, 0, text, 3), 0);
    assert_string_equal(text, expected);
    assert_int_equal(file_close(file), 0);
}

static void an_open_file_is_replaced_and_removed_and_still_read(void **state) {
    (void)state;
    scratch_write("file", "old");
    scratch_write("draft", "new");
    File old, new, third;
    uint64_t size = 0;
    assert_int_equal(file_open("file", &old, &size), 0);
    assert_int_not_equal(file_rename("none", "file"), 0);
    assert_int_equal(file_rename("draft", "file"), 0);
    assert_int_equal(file_open("file", &new, &size), 0);
    assert_int_equal(file_remove("file"), 0);
    assert_int_equal(file_remove("file"), FILE_ABSENT);
    assert_int_equal(file_create("file", &third), 0);
    assert_int_equal(file_close(third), 0);
    assert_holds(old, "old");
    assert_holds(new, "new");
    assert_int_equal(scratch_count("."), 1);
}

static void offsets_have_64_bits(void **state) {
    (void)state;
    const uint64_t far = ((uint64_t)1 << 32) + 5;
    File file;
    assert_int_equal(file_create("sparse", &file), 0);
    assert_int_equal(file_write(file, far, "far", 3), 0);
    assert_int_equal(file_close(file), 0);
    uint64_t size = 0;
    char text[4] = "";
    assert_int_equal(file_open("sparse", &file, &size), 0);
    assert_int_equal(size, far + 3);
    assert_int_equal(file_read(file, far, text, 3), 0);
    assert_string_equal(text, "far");
    assert_int_equal(file_close(file), 0);
}

static void folders_are_created_with_their_parents(void **state) {
    (void)state;
    assert_int_equal(folder_create("a//b/c/", true), 0);
    assert_int_equal(folder_create("a/b", true), 0);
#ifndef _WIN32
    struct stat status;
    assert_int_equal(stat("a/b", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
#endif
    assert_true(folder_same("a/b/c/..", "a/b"));
    assert_false(folder_same("a", "a/b"));
    scratch_write("file", "");
    assert_int_equal(folder_create("file", false), ENOTDIR);
}

static void a_lock_has_one_holder_and_leaves_no_file(void **state) {
    (void)state;
    Lock first;
    Lock second;
    assert_int_equal(lock_try(&first, "lock"), LOCK_TAKEN);
    assert_int_equal(lock_try(&second, "lock"), LOCK_BUSY);
    lock_release(&first);
    assert_int_equal(lock_try(&second, "lock"), LOCK_TAKEN);
    lock_release(&second);
    assert_int_equal(scratch_count("."), 0);
    assert_int_equal(lock_try(&first, "no-folder/lock"), LOCK_IMPOSSIBLE);
}

/* Making the folder fails if another holder is inside. */
static int take_turns(void) {
    for (int turns = 0; turns < 300;) {
        Lock lock;
        LockOutcome outcome = lock_try(&lock, "lock");
        if (outcome == LOCK_IMPOSSIBLE) return 1;
        if (outcome == LOCK_BUSY) {
            sched_yield();
            continue;
        }
        if (mkdir("inside", 0777) != 0 || rmdir("inside") != 0) return 1;
        lock_release(&lock);
        turns++;
    }
    return 0;
}

static void a_lock_excludes_while_its_file_comes_and_goes(void **state) {
    (void)state;
    pid_t rivals[4];
    for (int i = 0; i < 4; i++) rivals[i] = child_start(take_turns);
    int failures = 0;
    for (int i = 0; i < 4; i++) failures += child_wait(rivals[i]) != 0;
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_regular_files_are_opened),
        scratch_test(pipes_and_links_are_not_opened),
        scratch_test(an_open_file_is_replaced_and_removed_and_still_read),
        scratch_test(offsets_have_64_bits),
        scratch_test(folders_are_created_with_their_parents),
        scratch_test(a_lock_has_one_holder_and_leaves_no_file),
        scratch_test(a_lock_excludes_while_its_file_comes_and_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
