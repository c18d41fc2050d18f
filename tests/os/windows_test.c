/* Windows' own paths, rules of sharing, limits and libraries. */
#include <direct.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "os/background.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/library.h"
#include "os/lock.h"
#include "os/path.h"
#include "os/windows/win32.h"
#include "support/scratch.h"

enum { MIB = 1 << 20 };

/* What machine.c is told in place of the system's answers, as Wine keeps no limits of jobs. Each
 * group has 64 CPUs. */
static struct {
    USHORT groups;
    DWORD_PTR mask;
    JOBOBJECT_CPU_RATE_CONTROL_INFORMATION rate;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
} own;

static BOOL own_groups(USHORT *count, USHORT *groups) {
    *count = own.groups;
    for (USHORT i = 0; i < own.groups; i++) groups[i] = i;
    return TRUE;
}

#define GetProcessGroupAffinity(process, count, groups) own_groups(count, groups)
#define GetActiveProcessorCount(group) ((group) == ALL_PROCESSOR_GROUPS ? 128U : 64U)
#define GetProcessAffinityMask(process, allowed, all) (*(allowed) = *(all) = own.mask)
#define QueryInformationJobObject(job, kind, answer, size, length)                                 \
    memcpy(answer, (size) == sizeof own.rate ? (void *)&own.rate : &own.limits, size)
#include "os/windows/machine.c" // NOLINT(bugprone-suspicious-include)

static void cpus_follow_the_mask_the_groups_and_the_job(void **state) {
    (void)state;
    own.groups = 1;
    own.mask = 0xF00000000F;
    assert_int_equal(machine_cpus(), 8);
    own.groups = 2;
    assert_int_equal(machine_cpus(), 128);
    own.rate.ControlFlags = JOB_OBJECT_CPU_RATE_CONTROL_ENABLE;
    own.rate.CpuRate = 200;
    assert_int_equal(machine_cpus(), 128);
    own.rate.ControlFlags |= JOB_OBJECT_CPU_RATE_CONTROL_HARD_CAP;
    assert_int_equal(machine_cpus(), 3);
}

static void memory_follows_the_job(void **state) {
    (void)state;
    own.limits.JobMemoryLimit = 48 * MIB;
    own.limits.ProcessMemoryLimit = 32 * MIB;
    assert_true(machine_memory() > 256 * MIB);
    own.limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY;
    assert_int_equal(machine_memory(), 48 * MIB);
    own.limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    assert_int_equal(machine_memory(), 32 * MIB);
}

static void assert_widens(const char *path, const WCHAR *expected) {
    WidePath wide;
    assert_int_equal(win32_path(path, &wide), 0);
    if (wcscmp(wide.text, expected) != 0) fail_msg("%s gave %ls", path, wide.text);
}

static void drives_and_shares_get_their_long_forms(void **state) {
    (void)state;
    assert_widens("C:/a//b\\..\\é", L"\\\\?\\C:\\a\\é");
    assert_widens("\\\\server\\share/a", L"\\\\?\\UNC\\server\\share\\a");
    assert_widens("\\\\?\\C:\\a", L"\\\\?\\C:\\a");
    WidePath wide;
    assert_int_equal(win32_path("caf\xE9", &wide), EILSEQ);
    assert_string_equal(path_last_name("C:a"), "a");
    assert_string_equal(path_last_name("C:/a\\b"), "b");
    assert_string_equal(path_joint("C:"), "");
    assert_string_equal(path_joint("C:\\"), "");
    assert_string_equal(path_joint("C:\\a"), "\\");
}

static bool keep_name(void *kept, const char *name) {
    snprintf(kept, MAX_PATH, "%s", name);
    return true;
}

static void long_names_in_any_script_come_back(void **state) {
    (void)state;
    char folder[1000], path[1100], name[MAX_PATH] = "";
    snprintf(folder, sizeof folder, "%0200d\\Ünï/%0200d", 1, 2);
    snprintf(path, sizeof path, "%s\\日本 🍎", folder);
    assert_int_equal(folder_create(folder, false), 0);
    File file;
    assert_int_equal(file_create("draft", &file), 0);
    assert_int_equal(file_close(file), 0);
    assert_int_equal(file_rename("draft", path), 0);
    assert_int_equal(folder_list(folder, keep_name, name), 0);
    assert_string_equal(name, "日本 🍎");
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(scratch_count(folder), 0);
}

static void devices_are_no_files(void **state) {
    (void)state;
    File file;
    uint64_t size = 0;
    assert_int_equal(file_open("NUL", &file, &size), FILE_IRREGULAR);
}

/* As a virus scanner or an editor does. */
static HANDLE hold(const char *path) {
    return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING,
                       0, NULL);
}

static void let_go_soon(void *handle) {
    Sleep(20);
    CloseHandle(handle);
}

static void assert_size(const char *path, uint64_t expected) {
    uint64_t size = 0;
    assert_int_equal(file_size(path, &size), 0);
    assert_int_equal(size, expected);
}

static void a_file_that_is_held_for_a_moment_is_waited_for(void **state) {
    (void)state;
    const char *const held[] = {"draft", "file"};
    for (int i = 0; i < 2; i++) {
        scratch_write("file", "old");
        scratch_write("draft", "newer");
        Background *scanner = background_start(let_go_soon, hold(held[i]));
        assert_int_equal(file_rename("draft", "file"), 0);
        background_join(scanner);
        assert_size("file", 5);
        assert_int_equal(scratch_count("."), 1);
    }
}

static void a_file_that_is_held_for_good_or_read_only_stays(void **state) {
    (void)state;
    scratch_write("file", "old");
    scratch_write("draft", "newer");
    HANDLE editor = hold("file");
    assert_string_equal(file_problem(file_rename("draft", "file")), "Another program has it open");
    CloseHandle(editor);
    assert_true(SetFileAttributesA("file", FILE_ATTRIBUTE_READONLY));
    assert_int_equal(file_remove("file"), EACCES);
    assert_size("file", 3);
    assert_size("draft", 5);
    assert_int_equal(scratch_count("."), 2);
}

static void one_who_reads_a_lock_does_not_hold_it(void **state) {
    (void)state;
    scratch_write("lock", "");
    HANDLE scanner = hold("lock");
    Lock lock;
    assert_int_equal(lock_try(&lock, "lock"), LOCK_TAKEN);
    CloseHandle(scanner);
    lock_release(&lock);
    assert_int_equal(scratch_count("."), 0);
}

static void no_library_comes_from_the_current_folder(void **state) {
    (void)state;
    char path[MAX_PATH];
    Library *system = library_open("version.dll");
    assert_non_null(system);
    FARPROC function = NULL;
    assert_true(library_bind(system, &(LibraryFunction){"VerQueryValueW", 0}, 1, &function));
    assert_non_null(function);
    assert_false(library_bind(system, &(LibraryFunction){"cuInit", 0}, 1, &function));

    assert_int_equal(folder_create("bin", false), 0);
    assert_true(CopyFileA(LOYD_DLL, "planted.dll", TRUE));
    assert_true(CopyFileA(LOYD_DLL, "bin/toolkit.dll", TRUE));
    assert_null(library_open("planted.dll"));
    setenv("CUDA_PATH", _getcwd(path, sizeof path), 1);
    assert_true(library_toolkit_folder(1, path, sizeof path));
    strncat(path, "toolkit.dll", sizeof path - strlen(path) - 1);
    assert_true(FreeLibrary((HMODULE)library_open(path)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cpus_follow_the_mask_the_groups_and_the_job),
        cmocka_unit_test(memory_follows_the_job),
        cmocka_unit_test(drives_and_shares_get_their_long_forms),
        scratch_test(long_names_in_any_script_come_back),
        scratch_test(devices_are_no_files),
        scratch_test(a_file_that_is_held_for_a_moment_is_waited_for),
        scratch_test(a_file_that_is_held_for_good_or_read_only_stays),
        scratch_test(one_who_reads_a_lock_does_not_hold_it),
        scratch_test(no_library_comes_from_the_current_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
