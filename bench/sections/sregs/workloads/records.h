/* A library of far records, which hides its own requests from its callers. */

#ifndef RECORDS_H
#define RECORDS_H

#include "replies.h"

enum { RECORDS = 256, RECORD_WORDS = 32 };
typedef unsigned Record[RECORD_WORDS];

extern Record records[RECORDS];

/* Returns with the request in flight. */
void record_prefetch(__attribute__((noescape)) SRegRef r, Record near,
                     unsigned id);

/* Compares a record with the one that its word `link` names. */
unsigned record_affinity(const Record record, unsigned link);

#endif
