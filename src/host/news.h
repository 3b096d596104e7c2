/* Turns the world's events into messages for the one player whom they concern, or into the journal. */
#pragma once

#include "host/member.h"

/* After each call that changes the world. */
void news_deliver(Host *host);

/* Sends the rules to every player, if they now read differently. */
void news_revise_rules(Host *host);
void news_send_rules(const Host *host, Member *member);
void news_send_body(Member *member);
/* Says that the code that they wished for is not allowed. */
void news_refuse_code(Member *member);

static inline P_Point news_point(Vec2 point)
{
    return (P_Point){point.x, point.y};
}

static inline P_Timing news_timing(Timing timing)
{
    return (P_Timing){(int16_t)timing.effect_ms, (int16_t)timing.length_ms};
}
