#include "solver/cluster/leader.h"

#include "os/clock.h"

enum { MOST_THREADS = 1 << 16 };

static const double POLL_SECONDS = 1e-3;

Cluster *cluster_new(Link link, int helpers) {
    Cluster *cluster = calloc(1, sizeof *cluster + (size_t)(helpers + 1) * sizeof(Helper));
    if (cluster) *cluster = (Cluster){.link = link, .helper_count = helpers};
    return cluster;
}

int cluster_threads(const Cluster *cluster) {
    int threads = 0;
    for (int rank = 1; cluster && rank <= cluster->helper_count; rank++)
        threads += cluster->helpers[rank].threads;
    return threads;
}

static bool all_ready(const Cluster *cluster, const bool *asked) {
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (asked[rank] && !cluster->helpers[rank].threads) return false;
    return true;
}

void cluster_greet(Cluster *cluster, const Options *options, Watch *watch) {
    bool *asked =
        cluster->greeted ? NULL : calloc((size_t)cluster->helper_count + 1, sizeof *asked);
    if (!asked) return;
    cluster->greeted = true;
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        WireOut out = message_start(SAY_HELLO, 0);
        wire_put_text(&out, LOYD_VERSION);
        wire_put_number(&out, (uint64_t)options->threads);
        wire_put_number(&out, options->memory);
        wire_put_text(&out, options->tables);
        wire_put_number(&out, options->portable);
        asked[rank] = message_send(&cluster->link, rank, &out);
    }
    watch_task(watch, "waiting for the other processes");
    for (cluster_tend(cluster); !all_ready(cluster, asked) && !watch_poll(watch);
         cluster_tend(cluster))
        clock_sleep(POLL_SECONDS);
    free(asked);
}

static void give_task(Cluster *cluster, int rank) {
    size_t task = 0;
    if (!crew_take(cluster->crew, &task)) return;
    WireOut out = message_start(SAY_TASK, cluster->round);
    wire_put_number(&out, task);
    if (!message_send(&cluster->link, rank, &out))
        crew_finish(cluster->crew, task, (Report){.ending = SEARCH_NO_MEMORY});
}

static void hear_report(Cluster *cluster, Message *message) {
    Crew *crew = cluster->crew;
    size_t task = (size_t)wire_get_number(&message->in, crew->round->tasks - 1);
    if (message->in.failed || crew->tasks[task].done) return;
    Report report = get_report(&message->in, crew->performer.puzzle);
    crew->nodes += report.nodes;
    crew_finish(crew, task, report);
    give_task(cluster, message->sender);
}

static void hear(Cluster *cluster, Message *message) {
    bool of_round = cluster->crew && message->serial == cluster->round;
    if (message->saying == SAY_READY) {
        cluster->helpers[message->sender].threads = wire_get_int(&message->in, MOST_THREADS);
    } else if (message->saying == SAY_STANDINGS) {
        loan_settle(cluster, message);
    } else if (message->saying == SAY_REPORT && of_round) {
        hear_report(cluster, message);
    } else if (message->saying == SAY_WANT && of_round) {
        for (int room = wire_get_int(&message->in, 2 * MOST_THREADS); room; room--)
            give_task(cluster, message->sender);
    }
}

void cluster_tend(Cluster *cluster) {
    if (!cluster) return;
    for (Message message; message_receive(&cluster->link, &message);)
        if (message.sender >= 1 && message.sender <= cluster->helper_count) hear(cluster, &message);
    if (!cluster->queue || cluster->crew) return;
    for (int rank = 1; rank <= cluster->helper_count; rank++)
        if (cluster->helpers[rank].threads && !cluster->helpers[rank].loan)
            loan_offer(cluster, rank);
}

void cluster_share_round(Cluster *cluster, Crew *crew) {
    if (!cluster) return;
    if (crew) cluster->round = ++cluster->serial;
    cluster->crew = crew;
    for (int rank = 1; rank <= cluster->helper_count; rank++) {
        WireOut out = message_start(crew ? SAY_ROUND : SAY_OVER, cluster->round);
        if (crew) {
            wire_put_number(&out, crew->performer.puzzle);
            crew->performer.describe(crew->performer.subject, crew->round, &out);
        }
        message_send(&cluster->link, rank, &out);
    }
}

void cluster_share_queue(Cluster *cluster, Queue *queue) {
    if (!cluster) return;
    cluster->queue = queue;
    for (int rank = 1; rank <= cluster->helper_count; rank++) cluster->helpers[rank].loan = 0;
}
