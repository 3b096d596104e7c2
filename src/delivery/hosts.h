/* The hosts that serve a tree, and which of them is worth asking. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "delivery/http.h"

enum { HOST_LIMIT = 2, RETRY_AFTER_LIMIT_MS = 15 * 60 * 1000 };

typedef struct Host {
    char *url;
    char *name;              /* the URL without a login, for people to read */
    int slots, rush_slots;   /* requests at once, and how many more for files that hold up play */
    double crowded_until_ms; /* it has turned requests away, so it gets few at once */
    bool refuses_head;

    int outages;       /* in a row; 0 while it is well */
    int server_errors; /* in a row */
    double answered_ms, rest_until_ms;
    Error trouble;
} Host;

typedef struct Hosts {
    Host items[HOST_LIMIT]; /* the main one, then the fallback */
    int count;
    double retry_ms;
    Random random;
} Hosts;

/* After some failures in a row. It doubles from `first` up to `longest`, less up to 30% of jitter. */
double back_off_ms(int failures, double first, double longest, Random *random);

bool hosts_add(Hosts *hosts, const char *url, Error *error);
void hosts_free(Hosts *hosts);

/*
 * A host that is not resting, or NULL. It is one that is well and not `avoided` where there is a choice,
 * except for a scout, which goes to the main host to find out whether that is back.
 */
Host *hosts_pick(Hosts *hosts, const Host *avoided, bool scout, double now);
/* The one whose rest ends first. */
const Host *hosts_soonest(const Hosts *hosts);
bool hosts_are_down(const Hosts *hosts);
/* Ends the rests that are our own back-off or a host's Retry-After. */
void hosts_wake(Hosts *hosts);

/* Learns from an answer that has its head or has failed. Returns whether the host as a whole is at fault. */
bool hosts_judge(Hosts *hosts, Host *host, const HttpAnswer *answer, double asked_ms, double now);
