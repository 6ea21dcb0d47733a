// The thread that posts notices from the outbox to their webhooks and push services, many at once,
// so that a dead one delays no other. A notice leaves the outbox only once it has arrived, so a
// crash may repeat one.
#pragma once

#include "platform/clock.h"
#include "store/worker.h"

typedef struct Courier Courier;

Courier *courier_start(Worker *readers, Worker *writer, const Clock *clock);

// The workers must still be running.
void courier_stop(Courier *courier);
