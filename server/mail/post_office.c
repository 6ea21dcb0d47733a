#include "mail/office.h"

#include "mail/reading/incoming.h"
#include "report/picture.h"

int64_t office_now(const PostOffice *office)
{
    const Clock *clock = office->settings.referee->clock;
    return clock->now(clock);
}

typedef struct {
    Task task;
    Errand *errand;
    void *data;
    GAsyncQueue *answers;
} Running;

static bool run_errand(Task *task, Game *game, Error *error)
{
    const Running *running = (Running *)task;
    return running->errand(game, running->data, error);
}

static void answer(Task *task)
{
    g_autoptr(GAsyncQueue) answers = g_async_queue_ref(((Running *)task)->answers);
    g_async_queue_push(answers, task);
}

static bool run_on(Worker *worker, const Referee *referee, Running running, Error *error)
{
    g_autoptr(GAsyncQueue) answers = running.answers = g_async_queue_new();
    running.task.run = run_errand;
    running.task.done = answer;
    referee_run_on(worker, referee, &running.task);
    g_async_queue_pop(answers);
    *error = running.task.job.error;
    return !error->code;
}

bool office_read(const PostOffice *office, Arena *arena, Errand *errand, void *data, Error *error)
{
    const Referee *referee = office->settings.referee;
    return run_on(referee->readers, referee, (Running){{.arena = arena}, errand, data}, error);
}

bool office_write(const PostOffice *office, Arena *arena, GameId id, Errand *errand, void *data,
                  Error *error)
{
    const Referee *referee = office->settings.referee;
    return run_on(referee->writer, referee,
                  (Running){{.arena = arena, .game_id = id}, errand, data}, error);
}

PostOffice *post_office_start(const PostSettings *settings)
{
    PostOffice *office = g_new0(PostOffice, 1);
    office->settings = *settings;
    office->collector_sleeper = sleeper_new();
    office->sender_sleeper = sleeper_new();
    mime_start();
    office->collector = g_thread_new("collector", collector_run, office);
    office->sender = g_thread_new("sender", sender_run, office);
    return office;
}

void post_office_stop(PostOffice *office)
{
    office->stopping = true;
    sleeper_wake(office->collector_sleeper);
    sleeper_wake(office->sender_sleeper);
    g_thread_join(office->collector);
    g_thread_join(office->sender);
    picture_stop();
    sleeper_free(office->collector_sleeper);
    sleeper_free(office->sender_sleeper);
    g_free(office);
}
