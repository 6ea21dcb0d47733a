#include "mail/office.h"

#include "mail/reading/incoming.h"
#include "report/picture.h"

int64_t office_now(const PostOffice *office)
{
    const Clock *clock = office->settings.referee->clock;
    return clock->now(clock);
}

size_t office_longest_message(const PostOffice *office)
{
    return (size_t)office->settings.referee->limits.of[LIMIT_MAIL];
}

typedef struct {
    Task task;
    OfficeWork *work;
    void *data;
    GAsyncQueue *answers;
} OfficeTask;

static bool run_work(Task *task, Game *game, Error *error)
{
    const OfficeTask *office_task = (OfficeTask *)task;
    return office_task->work(game, office_task->data, error);
}

static void hand_task_back(Task *task)
{
    g_autoptr(GAsyncQueue) answers = g_async_queue_ref(((OfficeTask *)task)->answers);
    g_async_queue_push(answers, task);
}

static bool run_on(Worker *worker, const Referee *referee, OfficeTask office_task, Error *error)
{
    g_autoptr(GAsyncQueue) answers = office_task.answers = g_async_queue_new();
    office_task.task.run = run_work;
    office_task.task.done = hand_task_back;
    referee_run_on(worker, referee, &office_task.task);
    g_async_queue_pop(answers);
    *error = office_task.task.job.error;
    return !error->code;
}

bool office_read(const PostOffice *office, Arena *arena, OfficeWork *work, void *data, Error *error)
{
    const Referee *referee = office->settings.referee;
    return run_on(referee->readers, referee, (OfficeTask){{.arena = arena}, work, data}, error);
}

bool office_write(const PostOffice *office, Arena *arena, GameId id, OfficeWork *work, void *data,
                  Error *error)
{
    const Referee *referee = office->settings.referee;
    return run_on(referee->writer, referee,
                  (OfficeTask){{.arena = arena, .game_id = id}, work, data}, error);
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
