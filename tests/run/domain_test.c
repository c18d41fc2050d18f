/* What run/ gives a domain and a back end that it has never heard of. */
#include "run/batch.h"
#include "run/coins.h"
#include "support/scratch.h"

enum { FIRST = 75, AMOUNTS = 12 };

/* By dynamic programming. */
static int least_weight(int amount) {
    int least[512] = {0};
    for (int paid = 1; paid <= amount; paid++) {
        least[paid] = INT_MAX;
        for (int coin = 0; coin < COINS && VALUES[coin] <= paid; coin++)
            if (least[paid - VALUES[coin]] + WEIGHTS[coin] < least[paid])
                least[paid] = least[paid - VALUES[coin]] + WEIGHTS[coin];
    }
    return least[amount];
}

typedef struct {
    int first, count;
    Limits limits;
    Backend *backend;
    const char *checkpoint;
    Listener *listener;
    Result *results[AMOUNTS];
    int answered;
} Run;

static bool take(void *context, Result *result) {
    Run *run = context;
    run->results[run->answered++] = result;
    return true;
}

static void solve(Run *run) {
    Monitor monitor;
    monitor_init(&monitor, run->listener, NULL);
    Resources *resources = resources_new(&(ResourceOptions){.threads = 3, .tables = "tables"});
    Batch batch = {resources, &monitor, take, run, .total = (size_t)run->count};
    if (run->backend) backends_add(&batch.backends, run->backend);
    TablePolicy policy = {&COINS_KIND, .level_count = 1};
    Job jobs[AMOUNTS];
    for (int i = 0; i < run->count; i++)
        coins_job_open(&jobs[i], &policy, &run->limits, run->first + i);
    if (run->checkpoint) {
        Error error;
        batch.checkpoint = checkpoint_new(checkpoint_file_open(run->checkpoint, 1, 0, &error));
        assert_true(checkpoint_admit(batch.checkpoint, jobs, batch.total, &error));
    }
    batch_run(&batch, jobs, batch.total);
    for (int i = 0; i < run->count; i++) job_close(&jobs[i]);
    checkpoint_close(batch.checkpoint);
    resources_free(resources);
}

static void assert_all_proven(Run *run) {
    solve(run);
    assert_int_equal(run->answered, run->count);
    for (int i = 0; i < run->count; i++) {
        assert_int_equal(loyd_number(run->results[i], "amount"), run->first + i);
        assert_int_equal(loyd_number(run->results[i], "length"), least_weight(run->first + i));
        assert_true(loyd_number(run->results[i], "optimal") > 0);
        loyd_result_free(run->results[i]);
    }
}

static void a_batch_is_proven_in_order(void **state) {
    (void)state;
    assert_all_proven(&(Run){FIRST, AMOUNTS, .limits = {0}});
}

/* It takes every task of a task set, and gives them all back when it is next polled. */
typedef struct {
    Backend backend;
    TaskPool *pool;
    size_t first, count;
    int task_sets;
} LostDevice;

static double no_threads(const Backend *backend, const Domain *domain, bool iterations) {
    (void)backend, (void)domain, (void)iterations;
    return 0;
}

static void take_no_jobs(Backend *backend, Queue *queue) {
    (void)backend, (void)queue;
}

static void take_all_tasks(Backend *backend, TaskPool *pool) {
    LostDevice *device = (LostDevice *)backend;
    if (pool == device->pool) return;
    device->pool = pool;
    device->count = pool ? task_pool_take(pool, TASKS, &device->first) : 0;
    device->task_sets += pool != NULL;
}

static void return_tasks(Backend *backend) {
    LostDevice *device = (LostDevice *)backend;
    for (; device->count; device->count--) task_pool_return(device->pool, device->first++);
}

static void returned_tasks_are_searched_and_bounds_rise_as_far_as_they_say(void **state) {
    (void)state;
    LostDevice device = {{no_threads, take_no_jobs, take_all_tasks, .poll = return_tasks},
                         .pool = NULL};
    assert_all_proven(&(Run){FIRST, 1, .backend = &device.backend});
    assert_in_range(device.task_sets, 2, least_weight(FIRST) / 10 + 1); /* weights are whole tens */
}

static bool interrupt(void *context, const Event *event) {
    (void)context, (void)event;
    return false;
}

static void a_stopped_proof_has_a_true_bound_and_resumes(void **state) {
    (void)state;
    enum { AMOUNT = 250 };
    Run runs[] = {{AMOUNT, 1, {true, 0.01, false}, .checkpoint = "saved"},
                  {AMOUNT, 1, .checkpoint = "saved", .listener = interrupt}};
    double bound = 0;
    for (int i = 0; i < 2; i++) {
        solve(&runs[i]);
        Result *result = runs[i].results[0];
        assert_string_equal(loyd_text(result, "reason"), i ? "interrupted" : "time");
        assert_in_range(loyd_number(result, "lower_bound"), bound + 1, least_weight(AMOUNT));
        bound = loyd_number(result, "lower_bound");
        loyd_result_free(result);
    }
    assert_all_proven(&(Run){AMOUNT, 1, .checkpoint = "saved"});
    assert_all_proven(&(Run){AMOUNT, 1, {true, 0, false}, .checkpoint = "saved"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_batch_is_proven_in_order),
        scratch_test(returned_tasks_are_searched_and_bounds_rise_as_far_as_they_say),
        scratch_test(a_stopped_proof_has_a_true_bound_and_resumes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
