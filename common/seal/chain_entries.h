// What each type of entry does to a chain. For chain.c alone.
#pragma once

#include "seal/chain.h"

typedef struct {
    Chain *chain;
    const Field *body; // Its Error takes any fault.
    Hash hash;
    bool check_signatures;
} Arrival;

void chain_take_created(const Arrival *arrival);
void chain_take_seated(const Arrival *arrival);
void chain_take_committed(const Arrival *arrival);

Instant chain_read_deadline(const Chain *chain, const Field *body);
void chain_take_ruling(const Arrival *arrival);

void chain_take_opened(const Arrival *arrival);
void chain_take_closed(const Arrival *arrival);
void chain_take_called(const Arrival *arrival);
void chain_take_released(const Arrival *arrival);
void chain_take_resolved(const Arrival *arrival);
void chain_take_ended(const Arrival *arrival);
void chain_take_disclosed(const Arrival *arrival);
